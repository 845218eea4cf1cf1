<!-- @component Screen readers hear each message from here: once, and whole. -->
<script lang="ts">
  import { say } from '../../../locales/say';
  import type { LogEntry } from './log-entries';
  import { entryText } from './log-text';

  const { entries }: { entries: readonly LogEntry[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
<div role="log" aria-label={say('log.label')} tabindex="0">
  <ol>
    {#each entries as entry, index (index)}
      <li class={entry.code}>{entryText(entry)}</li>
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
  .ship-hit,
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
