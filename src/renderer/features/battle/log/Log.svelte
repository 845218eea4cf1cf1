<!-- @component Every message so far. It is not a live region, because `announce` reads each turn. -->
<script lang="ts">
  import { translate } from '../../../../locales/translate';
  import { toneOf, type LogEntry } from './entries';
  import { entryText } from './entry-text';
  import { logGroups } from './groups';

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
  <div class="lines">
    {#each logGroups(entries) as { summary, entries: group }, index (index)}
      {#if summary}<p class={toneOf(summary)}>{entryText(summary)}</p>{/if}
      <ol class={{ salvo: summary }}>
        {#each group as entry, line (line)}
          {#if summary && (entry.code === 'miss' || entry.code === 'hit')}
            <li class={[entry.code, toneOf(entry)]} data-label={entry.cell}>
              <span class="unseen">{entryText(entry)}</span>
            </li>
          {:else}
            <li class={[entry.code, toneOf(entry)]}>{entryText(entry)}</li>
          {/if}
        {/each}
      </ol>
    {/each}
  </div>
</div>

<style>
  /* In a reversed column, the last line is where scrolling starts. */
  [role='log'] {
    display: flex;
    flex-direction: column-reverse;
    /* A whole number of lines, so that the top one is not cut. */
    height: calc(round(down, 100% - 0.15rem, 1lh) + 0.15rem);
    overflow-y: auto;
    border-top: 0.15rem solid transparent;
    box-shadow: 0 -1px var(--rule);
    scrollbar-width: thin;
    color: var(--ink-soft);
    font-size: 0.85rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
    user-select: text;
  }

  .lines {
    margin-bottom: auto;
  }

  /* The cells of a salvo or a weapon stand in one row under its summary, and whatever has more to say follows them. */
  .salvo {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    padding-left: var(--space-2);
    border-left: 0.15rem solid var(--rule);

    li:not([data-label]) {
      order: 1;
      width: 100%;
    }
  }

  [data-label] {
    position: relative;

    &::before {
      content: attr(data-label) / '';
    }

    &.hit::before {
      font-weight: 600;
      text-decoration: underline;
    }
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
  .weapon-lost,
  .won,
  .resigned {
    font-weight: 600;
  }
</style>
