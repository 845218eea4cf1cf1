<!-- @component Screen readers hear each message from here: once, and whole. -->
<script lang="ts">
  import type { Message } from './messages';

  const { messages }: { messages: readonly Message[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
<div role="log" aria-label="Battle log" tabindex="0">
  <ol>
    {#each messages as { text, tone }, index (index)}
      <li class={tone}>{text}</li>
    {/each}
  </ol>
</div>

<style>
  /* A reversed column stays scrolled to its last line. */
  div {
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
    scrollbar-width: thin;
    color: var(--ink-soft);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
    user-select: text;
  }

  .hit,
  .end {
    color: var(--ink);
  }

  .sunk {
    color: var(--fire-ink);
  }

  .sunk,
  .end {
    font-weight: 600;
  }
</style>
