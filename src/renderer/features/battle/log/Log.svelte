<!-- @component Every message so far. It is not a live region, because `announce` reads each turn. -->
<script lang="ts">
  import { translate } from '../../../../locales/translate';
  import { toneOf, type LogEntry } from './entries';
  import { entryText } from './entry-text';

  const { entries }: { entries: readonly LogEntry[] } = $props();
  const length = $derived(entries.length);

  function followLastLine(log: HTMLElement): void {
    if (length > 0 && log.scrollTop !== 0) log.scrollTop = 0;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
<div
  role="log"
  aria-live="off"
  aria-label={translate('log.label')}
  tabindex="0"
  {@attach followLastLine}
>
  <ol>
    {#each entries as entry, index (index)}
      <li class={[entry.code, toneOf(entry)]}>{entryText(entry)}</li>
    {/each}
  </ol>
</div>

<style>
  /* In a reversed column, the last line is where scrolling starts. */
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

  ol {
    margin-bottom: auto;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }

  .won,
  .resigned {
    color: var(--ink);
  }

  .sunk,
  .won,
  .resigned {
    font-weight: 600;
  }
</style>
