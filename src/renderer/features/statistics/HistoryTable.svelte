<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Trash from '@lucide/svelte/icons/trash';
  import type { HistoryRow, Order } from '../../../contract/history';
  import { dateAndTime, duration, NO_FIGURE, percent } from '../../../locales/format';
  import { rulesName, translate, type Label } from '../../../locales/translate';
  import IconButton from '../../ui/IconButton.svelte';
  import { openReview, returnTo } from './bookmark';
  import {
    originOf,
    namesPlayers,
    opponentOf,
    playerOf,
    resultNotes,
    resultOf,
    scoreText,
  } from './history-text';
  import { query } from './statistics-query.svelte';

  const { rows, ondelete }: { rows: readonly HistoryRow[]; ondelete: (row: HistoryRow) => void } =
    $props();
  const id = $props.id();

  const COLUMNS: readonly [column: Order['column'], title: Label, number?: true][] = [
    ['date', 'history.date'],
    ['rules', 'statistics.rules'],
    ['opponent', 'statistics.opponent'],
    ['result', 'history.result'],
    ['shots', 'statistics.shots', true],
    ['accuracy', 'statistics.accuracy', true],
    ['duration', 'history.duration', true],
  ];

  const holdsFocus = (row: Element): boolean => row.contains(document.activeElement);

  function sortBy(column: Order['column']): void {
    const same = column === query.order.column;
    query.order = { column, descending: same ? !query.order.descending : column === 'date' };
    query.page = 0;
  }

  function review(id: string, { currentTarget }: MouseEvent): void {
    const row = (currentTarget as Element).closest('tr');
    if (row) openReview(id, row);
  }

  let body = $state<HTMLTableSectionElement>();
  let focusedRow = -1;

  // When a deleted row takes the focus with it, the row in its place gets it.
  $effect.pre(() => {
    focusedRow = rows.length > 0 ? [...(body?.rows ?? [])].findIndex(holdsFocus) : -1;
  });
  $effect(() => {
    const heir = body?.rows[Math.min(focusedRow, rows.length - 1)];
    if (document.activeElement === document.body)
      heir?.querySelector<HTMLElement>('button:last-of-type')?.focus();
  });
</script>

<!-- Names may be long, so a cell wraps them, and they do not widen its column. -->
{#snippet cell(kind: string, text: string, notes: readonly (string | undefined)[] = [])}
  {const shown = $derived(notes.filter(Boolean))}
  <td class={['wraps', kind]}>
    {text}{#each shown as note, index (index)}<small>{note}</small>{/each}
  </td>
{/snippet}

<table aria-label={translate('history.title')}>
  <thead>
    <tr>
      {#each COLUMNS as [column, title, number] (column)}
        {const sorted = $derived(column === query.order.column)}
        {const way = $derived(query.order.descending ? 'descending' : 'ascending')}
        <th class={{ number }} aria-sort={sorted ? way : undefined}>
          <button class="quiet" onclick={() => sortBy(column)}>
            {translate(title)}
            {#if sorted && query.order.descending}<ArrowDown />{:else if sorted}<ArrowUp />{/if}
          </button>
        </th>
      {/each}
      <th><span class="unseen">{translate('history.actions')}</span></th>
    </tr>
  </thead>
  <tbody bind:this={body}>
    {#each rows as row (row.id)}
      {const whose = $derived(
        namesPlayers(row) ? [translate('history.figure-of', { player: playerOf(row) })] : [],
      )}
      <tr
        {@attach returnTo(row.id)}
        onclick={(event) => event.target instanceof HTMLTableCellElement && review(row.id, event)}
      >
        <td class="date" id="{id}-{row.id}">
          {dateAndTime(row.finishedAt)}{#if row.someoneElses}<small class="others">
              {translate('history.someone-elses')}
            </small>{/if}
        </td>
        {@render cell('rules', rulesName(row.rules), [originOf(row)])}
        {@render cell('names', opponentOf(row))}
        {@render cell(
          row.won && !row.disputed && !namesPlayers(row) ? 'result won' : 'result',
          resultOf(row),
          resultNotes(row),
        )}
        {@render cell('number', scoreText(row), whose)}
        {#if row.accuracy === null}
          {@render cell('number', NO_FIGURE)}
        {:else}
          {@render cell('number', percent(row.accuracy), whose)}
        {/if}
        <td class="number whole duration">{duration(row.playMs)}</td>
        <td class="number whole actions">
          <button
            class="quiet"
            aria-describedby="{id}-{row.id}"
            onclick={(event) => review(row.id, event)}
          >
            {translate('history.review')}
          </button>
          <IconButton
            label={translate('history.delete')}
            class="quiet danger"
            icon={Trash}
            aria-describedby="{id}-{row.id}"
            onclick={() => ondelete(row)}
          />
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --beside: var(--space-3);

    @media (width < 1100px) {
      --beside: var(--space-1);
    }
  }

  th button {
    padding-inline: var(--beside);
  }

  th,
  .actions {
    padding: 0;
  }

  .actions :global(button) {
    vertical-align: middle;
  }

  td {
    padding: var(--space-1) var(--beside);
  }

  /* Wide enough for the longest built-in word. */
  .wraps {
    min-width: calc(6.25rem + 2 * var(--beside));
    max-width: 0;
    overflow-wrap: anywhere;
    /* A trimmed Chinese bracket would hang out of its cell. */
    text-spacing-trim: space-all;
  }

  .wraps.number {
    min-width: calc(4rem + 2 * var(--beside));
  }

  .rules {
    width: 20%;
  }

  .names,
  .result {
    width: 16%;
  }

  .date {
    min-width: 7.5rem;

    @media (width >= 1100px) {
      white-space: nowrap;
    }
  }

  .duration {
    padding-left: var(--space-3);
  }

  .whole {
    white-space: nowrap;
  }

  small {
    display: block;
    color: var(--ink-soft);
    /* A click on it is a click on its row. */
    pointer-events: none;
  }

  .others {
    color: var(--brass);
    font-weight: 600;
  }

  .won {
    color: var(--good);
    font-weight: 600;
  }

  tbody tr {
    cursor: pointer;

    &:hover {
      background: var(--brass-wash);
    }
  }
</style>
