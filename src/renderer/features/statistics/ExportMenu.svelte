<!-- @component Saves every finished game for another computer, or the filtered history for a spreadsheet. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import type { CsvForm, HistoryPage } from '../../../contract/history';
  import { translate, type Label } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { transfer } from '../transfer/transfer.svelte';
  import { notice } from './notice';
  import { query } from './statistics-query.svelte';

  const { history }: { history: HistoryPage } = $props();
  const id = $props.id();
  let menu = $state<HTMLElement>();

  async function exportCsv(form: CsvForm): Promise<void> {
    const { total, others } = history;
    notice.withdraw();
    if (others === total) {
      notice.show(translate(total === 0 ? 'statistics.no-match' : 'history.none-to-export'));
      return;
    }
    const { filter, order } = $state.snapshot(query);
    const file = notice.unwrap(await api.exportHistory({ filter, order, form }));
    if (file) notice.show(translate('history.saved', { games: total - others, file, others }));
  }

  const CHOICES: readonly [name: Label, purpose: Label, run: () => Promise<void>][] = [
    ['transfer.export-games', 'export.games-hint', () => transfer.export()],
    ['history.export', 'export.csv-hint', () => exportCsv('commas')],
    ['history.export-semicolons', 'history.export-semicolons-hint', () => exportCsv('semicolons')],
  ];

  function choose(run: () => Promise<void>): void {
    menu?.hidePopover();
    void run();
  }

  /** Escape closes the menu, and must not also leave the screen. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key === 'Escape' && menu?.matches(':popover-open')) event.stopPropagation();
  }
</script>

<svelte:window {onkeydowncapture} />

<button class="quiet" popovertarget={id}><FileUp />{translate('export.menu')}</button>
<ul bind:this={menu} {id} class="panel" popover>
  {#each CHOICES as [name, purpose, run] (name)}
    <li>
      <button
        class="quiet"
        aria-label={translate(name)}
        aria-describedby="{id}-{name}"
        onclick={() => choose(run)}
      >
        {translate(name)}
        <small id="{id}-{name}">{translate(purpose)}</small>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    inset: auto;
    width: min(22rem, 90vw);
    margin-top: var(--space-1);
    padding: var(--space-1);
    box-shadow: 0 0.5rem 1.5rem var(--shadow);
    position-area: bottom span-left;
  }

  li button.quiet {
    display: grid;
    gap: 0;
    justify-content: start;
    width: 100%;
    padding-block: var(--space-2);
    text-align: left;
    white-space: normal;
  }

  small {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
