<script lang="ts">
  import type { Trend } from '../../../contract/statistics';
  import { date, NO_FIGURE, percent } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import LegendItem from '../../ui/charts/LegendItem.svelte';
  import Line from '../../ui/charts/Line.svelte';
  import Plot, { type Axis } from '../../ui/charts/Plot.svelte';
  import { recentFormAt } from './recent-form';

  const { trend }: { trend: Trend } = $props();

  const points = $derived(
    trend.points.map((point, index) => ({
      ...point,
      x: trend.unit === 'game' ? index + 1 : point.time,
      form: recentFormAt(trend.points, index),
    })),
  );

  const dateOf = (time: number): string =>
    date(time, {
      month: 'short',
      ...(trend.unit === 'day' ? { day: 'numeric' } : { year: 'numeric' }),
    });

  const xAxis = $derived.by((): Axis => {
    const [first = 0, last = first] = [points[0]?.x, points.at(-1)?.x];
    if (trend.unit === 'game') return { label: translate('trend.game'), domain: [first, last] };
    const offCentre = (x: number): number => Math.abs((x - first) / (last - first) - 0.5);
    const central = points.map(({ x }) => x).filter((x) => offCentre(x) < 0.15);
    const middle = central.sort((a, b) => offCentre(a) - offCentre(b)).slice(0, 1);
    const ticks = [first, ...middle, ...(last > first ? [last] : [])];
    const label = trend.unit === 'day' ? translate('trend.day') : translate('trend.month');
    return { label, domain: [first, last], ticks, format: dateOf };
  });

  const stops = $derived(
    points.map(({ x, games, wins, form }) => ({
      x,
      lines: [
        trend.unit === 'game'
          ? translate('trend.game-record', { number: x, wins, games })
          : translate('trend.period-record', { period: dateOf(x), wins, games }),
        translate('trend.recent-form', { rate: percent(form.wins, form.games), games: form.games }),
        translate('trend.accuracy', {
          accuracy: form.accuracy === null ? NO_FIGURE : percent(form.accuracy),
        }),
      ],
    })),
  );
</script>

<section class="panel chart">
  <header class="row">
    <h2>{translate('trend.title')}</h2>
    <LegendItem colour="var(--series-first)">{translate('statistics.win-rate')}</LegendItem>
    <LegendItem colour="var(--series-second)" dashed>{translate('statistics.accuracy')}</LegendItem>
    <p class="soft">{translate('trend.basis')}</p>
  </header>
  <Plot
    label={translate('trend.description')}
    x={xAxis}
    y={{ label: translate('trend.per-cent'), domain: [0, 100], ticks: [0, 25, 50, 75, 100] }}
    {stops}
  >
    {#snippet children(x, y)}
      <Line
        colour="var(--series-first)"
        points={points.map((point) => [x(point.x), y((100 * point.form.wins) / point.form.games)])}
      />
      <Line
        colour="var(--series-second)"
        dashed
        points={points.flatMap((point) =>
          point.form.accuracy === null ? [] : [[x(point.x), y(100 * point.form.accuracy)] as const],
        )}
      />
    {/snippet}
  </Plot>
</section>

<style>
  h2 {
    flex: 1;
  }

  p {
    width: 100%;
    font-size: 0.9rem;
  }
</style>
