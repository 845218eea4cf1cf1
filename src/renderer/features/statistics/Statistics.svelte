<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { translate } from '../../../locales/translate';
  import EmptyState from '../../app/EmptyState.svelte';
  import Screen from '../../app/Screen.svelte';
  import Mistakes from '../progress/Mistakes.svelte';
  import ServiceRecord from '../progress/ServiceRecord.svelte';
  import PuzzleRecords from '../puzzles/PuzzleRecords.svelte';
  import { transfer } from '../transfer/transfer.svelte';
  import ClearHistory from './ClearHistory.svelte';
  import ExportMenu from './ExportMenu.svelte';
  import Filters from './Filters.svelte';
  import HabitMaps from './HabitMaps.svelte';
  import HeadToHead from './HeadToHead.svelte';
  import History from './History.svelte';
  import KeyFigures from './KeyFigures.svelte';
  import RecordChart from './RecordChart.svelte';
  import RecordTable from './RecordTable.svelte';
  import ShotFigures from './ShotFigures.svelte';
  import ShotsToWinChart from './ShotsToWinChart.svelte';
  import { clearing, query, StatisticsQuery } from './statistics-query.svelte';
  import TrendChart from './TrendChart.svelte';

  const statistics = new StatisticsQuery();
  const { summary, history, mistakes, service, puzzles, reviewsDue } = $derived(statistics);
  const shots = $derived(
    summary?.shotFigures.find(({ id }) => id === query.shotsIn) ?? summary?.shotFigures[0],
  );
</script>

<Screen title={translate('statistics.title')} page>
  {#snippet tools()}
    <button class="quiet" onclick={() => transfer.import()}>
      <FileDown />{translate('transfer.import-games')}
    </button>
    {#if (summary?.ruleNames.length || puzzles) && history}<ExportMenu {history} />{/if}
  {/snippet}
  {#if clearing.underWay}
    <div class="panel" role="status">
      <label class="stack">{translate('statistics.clearing')}<progress></progress></label>
    </div>
  {:else if summary?.ruleNames.length === 0}
    {#if puzzles}
      <PuzzleRecords {...puzzles}><ClearHistory /></PuzzleRecords>
    {:else if puzzles === null}
      <EmptyState
        title={translate('statistics.empty')}
        advice={translate('statistics.empty-advice')}
      />
    {/if}
  {:else if summary && history && service !== undefined}
    <div class="stack">
      {#if service}<ServiceRecord {...service} />{/if}
      <Filters ruleNames={summary.ruleNames} />
      {#if history.total === 0}
        <p class="panel">{translate('statistics.no-match')}</p>
      {:else}
        {#if shots}
          <div class="panel stack">
            <KeyFigures totals={summary.totals} streak={summary.streak} />
            <ShotFigures
              all={summary.shotFigures}
              shown={shots}
              onchoose={(id) => (query.shotsIn = id)}
            />
          </div>
          <div class="pairs">
            <TrendChart trend={summary.trend} />
            <ShotsToWinChart figures={shots} />
          </div>
        {/if}
        {#if summary.headToHead.length > 0}<HeadToHead headToHead={summary.headToHead} />{/if}
        <History {history} {reviewsDue} />
        {#if mistakes?.games}<Mistakes {...mistakes} />{/if}
        {#if summary.totals.length > 0}
          <div class="pairs">
            <RecordChart totals={summary.totals} />
            <RecordTable totals={summary.totals} shotFigures={summary.shotFigures} />
            {#if summary.habits}<HabitMaps habits={summary.habits} />{/if}
          </div>
        {/if}
      {/if}
      {#if puzzles}<PuzzleRecords {...puzzles} />{/if}
    </div>
  {/if}
</Screen>

<style>
  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  progress {
    width: 100%;
  }

  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .pairs > :global(.chart) {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
    height: 18.5rem;
  }
</style>
