<script lang="ts">
  import type { StatisticsSummary } from '../../../contract/statistics';
  import { LEVELS } from '../../../core/game/sides';
  import { sumOf } from '../../../core/sums';
  import { levelName, translate } from '../../../locales/translate';
  import Bar from '../../ui/charts/Bar.svelte';
  import LegendItem from '../../ui/charts/LegendItem.svelte';
  import Plot from '../../ui/charts/Plot.svelte';

  const { totals }: Pick<StatisticsSummary, 'totals'> = $props();

  const records = $derived(
    LEVELS.map((level, x) => {
      const against = totals.filter(({ opponent }) => opponent === level);
      const wins = sumOf(against, (row) => row.wins);
      return {
        x,
        name: levelName(level),
        wins,
        losses: sumOf(against, ({ games }) => games) - wins,
      };
    }),
  );
</script>

<section class="panel chart">
  <header class="row">
    <h2>{translate('record.chart-title')}</h2>
    <LegendItem colour="var(--series-first)">{translate('statistics.wins')}</LegendItem>
    <LegendItem colour="var(--series-second)">{translate('statistics.losses')}</LegendItem>
  </header>
  <Plot
    label={translate('record.chart-description')}
    x={{
      label: translate('statistics.opponent'),
      domain: [-0.5, records.length - 0.5],
      ticks: records.map(({ x }) => x),
      format: (x) => records[x]?.name ?? '',
    }}
    y={{
      label: translate('statistics.games'),
      domain: [0, Math.max(...records.flatMap((r) => [r.wins, r.losses]))],
    }}
    stops={records.map(({ x, name, wins, losses }) => ({
      x,
      lines: [name, translate('record.won-and-lost', { wins, losses })],
    }))}
  >
    {#snippet children(x, y)}
      {#each records as { x: at, wins, losses } (at)}
        <Bar left={x(at - 0.3)} right={x(at - 0.01)} top={y(wins)} colour="var(--series-first)" />
        <Bar
          left={x(at + 0.01)}
          right={x(at + 0.3)}
          top={y(losses)}
          colour="var(--series-second)"
        />
      {/each}
    {/snippet}
  </Plot>
</section>

<style>
  h2 {
    flex: 1;
  }
</style>
