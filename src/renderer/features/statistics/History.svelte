<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { StreakChange } from '../../../contract/challenges';
  import type { HistoryPage, HistoryRow } from '../../../contract/history';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import Confirm from '../../ui/Confirm.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ClearHistory from './ClearHistory.svelte';
  import HistoryTable from './HistoryTable.svelte';
  import { notice } from './notice';
  import { deletionWarning } from './history-text';
  import { query } from './statistics-query.svelte';

  const { history, reviewsDue }: { history: HistoryPage; reviewsDue: number } = $props();
  let toDelete = $state.raw<{ row: HistoryRow; streak: StreakChange } | null>(null);

  const { page, pages, total } = $derived(history);
  const pageButtons = $derived([
    [translate('history.first-page'), ChevronFirst, 0],
    [translate('history.previous-page'), ChevronLeft, Math.max(0, page - 1)],
    [translate('history.next-page'), ChevronRight, Math.min(page + 1, pages - 1)],
    [translate('history.last-page'), ChevronLast, pages - 1],
  ] as const);

  async function askToDelete(row: HistoryRow): Promise<void> {
    const streak = notice.unwrap(await api.streakWithout({ id: row.id }));
    if (streak) toDelete = { row, streak };
  }
</script>

<section class="panel">
  <header class="row">
    <h2>{translate('history.title')}</h2>
    {#if reviewsDue > 0}<p class="soft">
        {translate('history.reviews-due', { games: reviewsDue })}
      </p>{/if}
    <ClearHistory />
  </header>
  <p class="soft">{translate('history.scope')}</p>
  <div class="table"><HistoryTable rows={history.rows} ondelete={askToDelete} /></div>
  <footer class="row">
    <p class="soft" role="status">
      {translate('history.page', { games: total, page: page + 1, pages })}
    </p>
    {#each pageButtons as [label, icon, to] (icon)}
      <IconButton {label} {icon} aria-disabled={to === page} onclick={() => (query.page = to)} />
    {/each}
  </footer>
</section>

{#if toDelete}
  {const { row, streak } = $derived(toDelete)}
  <Confirm
    title={translate('history.delete-question')}
    consequence={deletionWarning(row, streak)}
    action={translate('history.delete')}
    onconfirm={async () => notice.unwrap(await api.deleteGame({ id: row.id }))}
    onclose={() => (toDelete = null)}
  />
{/if}

<style>
  h2 {
    flex: 1;
  }

  .table {
    position: relative;
    margin-block: var(--space-2);
    padding: var(--space-1);
    overflow-x: auto;
  }

  footer {
    justify-content: end;
  }
</style>
