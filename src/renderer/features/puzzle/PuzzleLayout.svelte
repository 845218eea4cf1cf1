<!-- @component The grid, as large as it can be, and a column beside it. In an upright window that goes beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { board, children }: { board: Snippet; children: Snippet } = $props();
</script>

<div class="room">
  <div class="layout">
    {@render board()}
    <div class="side">{@render children()}</div>
  </div>
</div>

<style>
  .room {
    container-type: size;
    height: 100%;
  }

  .layout {
    --gap: min(1rem, 2.4cqh);
    --text: clamp(1rem, 3cqh, 1.15rem);
    --margin: min(1.25rem, 3cqh - 0.5rem);
    --room-height: calc(100cqh - 2 * var(--margin));
    --room-width: calc(100cqw - min(21rem, 42cqw) - 3rem);

    display: flex;
    gap: min(2.5rem, 2.5cqw);
    align-items: center;
    justify-content: center;
    height: 100%;
    padding-inline: var(--space-2) var(--space-3);
  }

  .side {
    display: flex;
    flex: 0 1 26rem;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
    height: min(100cqh - 2 * var(--gap), 31rem);
  }

  @container (aspect-ratio < 1) {
    .layout {
      --room-height: calc(100cqh - 21rem);
      --room-width: calc(100cqw - 2rem);

      flex-direction: column;
      padding-block: var(--space-2);
    }

    .side {
      width: min(100%, 36rem);
      height: auto;
      min-height: 0;
    }
  }
</style>
