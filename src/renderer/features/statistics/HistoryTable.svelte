<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Trash from '@lucide/svelte/icons/trash';
  import type { HistoryRow, Order } from '../../../contract/history';
  import { count, dateAndTime, duration, NO_FIGURE, percent } from '../../../locales/format';
  import { levelName, rulesName, say, type Label } from '../../../locales/say';
  import { navigation } from '../../app/navigation.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { query } from './statistics-query.svelte';

  const { rows, ondelete }: { rows: readonly HistoryRow[]; ondelete: (row: HistoryRow) => void } =
    $props();

  const COLUMNS: readonly [column: Order['column'], title: Label, number?: true][] = [
    ['date', 'history.date'],
    ['rules', 'statistics.rules'],
    ['opponent', 'statistics.opponent'],
    ['result', 'history.result'],
    ['shots', 'statistics.shots', true],
    ['accuracy', 'statistics.accuracy', true],
    ['duration', 'history.duration', true],
  ];

  function sortBy(column: Order['column']): void {
    const same = column === query.order.column;
    query.order = { column, descending: same ? !query.order.descending : column === 'date' };
    query.page = 0;
  }

  const namesPlayers = (row: HistoryRow): boolean => row.friend !== null || row.someoneElses === 1;

  const rivalOf = ({ opponent, friend }: HistoryRow): string =>
    opponent === 'friend' ? (friend ?? '') : levelName(opponent);

  const opponentOf = (row: HistoryRow): string =>
    namesPlayers(row)
      ? say('history.versus', { player: row.player, opponent: rivalOf(row) })
      : rivalOf(row);

  function resultOf(row: HistoryRow): string {
    const assisted = row.assisted === 1;
    if (namesPlayers(row))
      return say('history.winner', { winner: row.won ? row.player : rivalOf(row), assisted });
    return say(row.won ? 'history.win' : 'history.loss', { assisted });
  }

  const review = (id: string): void =>
    navigation.go({ screen: 'review', id, from: { screen: 'statistics' } });
</script>

<table aria-label={say('history.title')}>
  <thead>
    <tr>
      {#each COLUMNS as [column, title, number] (column)}
        {const sorted = $derived(column === query.order.column)}
        {const way = $derived(query.order.descending ? 'descending' : 'ascending')}
        <th class={{ number }} aria-sort={sorted ? way : undefined}>
          <button class="quiet" onclick={() => sortBy(column)}>
            {say(title)}
            {#if sorted && query.order.descending}<ArrowDown />{:else if sorted}<ArrowUp />{/if}
          </button>
        </th>
      {/each}
      <th><span class="unseen">{say('history.actions')}</span></th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.id)}
      <tr onclick={({ target }) => target instanceof HTMLTableCellElement && review(row.id)}>
        <td class="whole">
          {dateAndTime(row.finishedAt)}{#if row.someoneElses}<small>
              {say('history.someone-elses')}
            </small>{/if}
        </td>
        <td class="whole">{rulesName(row.rules)}</td>
        <td title={opponentOf(row)}>{opponentOf(row)}</td>
        <td title={resultOf(row)} class={{ won: row.won && !namesPlayers(row) }}>
          {resultOf(row)}
        </td>
        <td class="number">{count(row.shots)}</td>
        <td class="number">{row.accuracy === null ? NO_FIGURE : percent(row.accuracy)}</td>
        <td class="number whole">{duration(row.playMs)}</td>
        <td class="number whole actions">
          <button class="quiet" onclick={() => review(row.id)}>{say('history.review')}</button>
          <IconButton label={say('history.delete')} icon={Trash} onclick={() => ondelete(row)} />
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  .actions {
    padding: 0;
  }

  .actions :global(button) {
    vertical-align: middle;
  }

  td {
    padding-block: var(--space-1);
  }

  /* Names may be long, and must not push the buttons out of sight. */
  td[title] {
    width: 18%;
    max-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .whole {
    white-space: nowrap;
  }

  small {
    display: block;
    color: var(--brass);
    font-weight: 600;
    /* A click on it is a click on its row. */
    pointer-events: none;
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
