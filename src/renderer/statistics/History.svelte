<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { HistoryPage } from '../../main/statistics/history';
  import { api } from '../api';
  import Confirm from '../components/Confirm.svelte';
  import IconButton from '../components/IconButton.svelte';
  import { count, plural } from '../format';
  import { toast } from '../notice.svelte';
  import HistoryTable from './HistoryTable.svelte';
  import { query } from './ledger.svelte';

  const { history, reviewsDue }: { history: HistoryPage; reviewsDue: number } = $props();
  let doomed = $state<string | null>(null);
  let clearing = $state(false);

  const { page, pages, total } = $derived(history);
  const turns = $derived([
    ['First page', ChevronFirst, 0],
    ['Previous page', ChevronLeft, Math.max(0, page - 1)],
    ['Next page', ChevronRight, Math.min(page + 1, pages - 1)],
    ['Last page', ChevronLast, pages - 1],
  ] as const);

  async function exportCsv(): Promise<void> {
    const { filter, order } = $state.snapshot(query);
    const file = toast.take(await api.exportHistory({ filter, order }));
    if (file) toast.show(`Saved ${plural(total, 'game')} to ${file}.`);
  }
</script>

<section class="panel">
  <header class="row">
    <h2>Game history</h2>
    {#if reviewsDue > 0}<p class="soft">Working out accuracy: {count(reviewsDue)} to go</p>{/if}
    <button onclick={exportCsv}>Export CSV</button>
    <button onclick={() => (clearing = true)}>Clear history</button>
  </header>
  <div class="table"><HistoryTable rows={history.rows} ondelete={(id) => (doomed = id)} /></div>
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
  {const id = $derived(doomed)}
  <Confirm
    title="Delete this game?"
    consequence="It will leave your statistics, and Admiral will unlearn it. This cannot be undone."
    action="Delete"
    onconfirm={async () => toast.take(await api.deleteGame({ id }))}
    onclose={() => (doomed = null)}
  />
{:else if clearing}
  <Confirm
    title="Clear the whole history?"
    consequence="Every finished game will be deleted, whatever the filters, along with your daily streak and all that Admiral has learned. Unfinished games are kept. This cannot be undone."
    action="Clear history"
    onconfirm={async () => toast.take(await api.clearHistory())}
    onclose={() => (clearing = false)}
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
