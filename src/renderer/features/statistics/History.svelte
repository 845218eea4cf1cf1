<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { CsvForm, HistoryPage, HistoryRow } from '../../../contract/history';
  import { count, plural } from '../../../locales/format';
  import { api } from '../../app/api';
  import Confirm from '../../ui/Confirm.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { toast } from '../../ui/notice.svelte';
  import HistoryTable from './HistoryTable.svelte';
  import { clearHistory, query } from './statistics-query.svelte';

  const { history, reviewsDue }: { history: HistoryPage; reviewsDue: number } = $props();
  let doomed = $state.raw<HistoryRow | null>(null);
  let askingToClear = $state(false);

  const { page, pages, total, others } = $derived(history);
  const turns = $derived([
    ['First page', ChevronFirst, 0],
    ['Previous page', ChevronLeft, Math.max(0, page - 1)],
    ['Next page', ChevronRight, Math.min(page + 1, pages - 1)],
    ['Last page', ChevronLast, pages - 1],
  ] as const);

  async function exportCsv(form: CsvForm): Promise<void> {
    if (others === total) {
      toast.show('The CSV holds only your own games, and these are all someone else’s.');
      return;
    }
    const { filter, order } = $state.snapshot(query);
    const file = toast.take(await api.exportHistory({ filter, order, form }));
    const leftOut = others > 0 ? ` Left out: ${plural(others, 'game')} of someone else’s.` : '';
    if (file) toast.show(`Saved ${plural(total - others, 'game')} to ${file}.${leftOut}`);
  }
</script>

<section class="panel">
  <header class="row">
    <h2>Game history</h2>
    {#if reviewsDue > 0}<p class="soft">Working out accuracy: {count(reviewsDue)} to go</p>{/if}
    <button onclick={() => exportCsv('commas')}>Export CSV</button>
    <button
      title="For spreadsheets that write 87,5 rather than 87.5"
      onclick={() => exportCsv('semicolons')}
    >
      CSV with semicolons
    </button>
    <button onclick={() => (askingToClear = true)}>Clear history</button>
  </header>
  <div class="table"><HistoryTable rows={history.rows} ondelete={(row) => (doomed = row)} /></div>
  <footer class="row">
    <p class="soft" role="status">
      {plural(total, 'game')}, page {count(page + 1)} of {count(pages)}
    </p>
    {#each turns as [label, icon, to] (label)}
      <IconButton {label} {icon} aria-disabled={to === page} onclick={() => (query.page = to)} />
    {/each}
  </footer>
</section>

{#if doomed}
  {const { id, player, someoneElses } = $derived(doomed)}
  <Confirm
    title="Delete this game?"
    consequence={someoneElses
      ? `It is ${player}’s game, so your statistics will not change. This cannot be undone.`
      : 'It will leave your statistics, and Admiral will unlearn it. This cannot be undone.'}
    action="Delete"
    onconfirm={async () => toast.take(await api.deleteGame({ id }))}
    onclose={() => (doomed = null)}
  />
{:else if askingToClear}
  <Confirm
    title="Clear the whole history?"
    consequence="Every finished game will be deleted, whatever the filters and whoever played it, along with your daily streak and all that Admiral has learned. Unfinished games are kept. This cannot be undone."
    action="Clear history"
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
