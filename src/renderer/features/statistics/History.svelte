<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { StreakChange } from '../../../contract/challenges';
  import type { CsvForm, HistoryPage, HistoryRow } from '../../../contract/history';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import Confirm from '../../ui/Confirm.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import HistoryTable from './HistoryTable.svelte';
  import { notice } from './notice';
  import { deletionWarning } from './history-text';
  import { clearHistory, query } from './statistics-query.svelte';

  const { history, reviewsDue }: { history: HistoryPage; reviewsDue: number } = $props();
  let toDelete = $state.raw<{ row: HistoryRow; streak: StreakChange } | null>(null);
  let askingToClear = $state(false);

  const { page, pages, total, others } = $derived(history);
  const pageButtons = $derived([
    [translate('history.first-page'), ChevronFirst, 0],
    [translate('history.previous-page'), ChevronLeft, Math.max(0, page - 1)],
    [translate('history.next-page'), ChevronRight, Math.min(page + 1, pages - 1)],
    [translate('history.last-page'), ChevronLast, pages - 1],
  ] as const);

  async function exportCsv(form: CsvForm): Promise<void> {
    notice.withdraw();
    if (others === total) {
      notice.show(translate('history.none-to-export'));
      return;
    }
    const { filter, order } = $state.snapshot(query);
    const file = notice.unwrap(await api.exportHistory({ filter, order, form }));
    if (file) notice.show(translate('history.saved', { games: total - others, file, others }));
  }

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
    <button onclick={() => exportCsv('commas')}>{translate('history.export')}</button>
    <button
      title={translate('history.export-semicolons-hint')}
      onclick={() => exportCsv('semicolons')}
    >
      {translate('history.export-semicolons')}
    </button>
    <button onclick={() => (askingToClear = true)}>{translate('history.clear')}</button>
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
{:else if askingToClear}
  <Confirm
    title={translate('history.clear-question')}
    consequence={translate('history.clear-consequence')}
    action={translate('history.clear')}
    onconfirm={clearHistory}
    onclose={() => (askingToClear = false)}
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
