<!-- @component The two parts of Training's grid that change with the drill: a square picture, and the words beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { picture, children }: { picture: Snippet; children: Snippet } = $props();
</script>

<div class="picture">{@render picture()}</div>
<div class="words">{@render children()}</div>

<style>
  .picture {
    position: sticky;
    top: var(--space-2);
    grid-area: picture;
    align-self: start;
  }

  .words {
    display: flex;
    flex-direction: column;
    grid-area: words;
    gap: var(--gap);
    font-size: var(--text);
    overflow-wrap: anywhere;

    :global(h2) {
      font-size: var(--display);
    }

    /* An empty alert leaves no gap. */
    > :global([role='alert']:not(:has(span:not(:empty)))) {
      position: absolute;
    }

    :global(.actions) {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2);
    }

    :global(.actions > button) {
      min-height: var(--action);
    }

    :global(.actions > .primary) {
      flex: auto;
      white-space: normal;
    }
  }
</style>
