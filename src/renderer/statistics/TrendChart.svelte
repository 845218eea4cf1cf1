<script lang="ts">
  import type { Trend } from '../../main/statistics/trend';
  import Key from '../charts/Key.svelte';
  import Line from '../charts/Line.svelte';
  import Plot, { type Axis } from '../charts/Plot.svelte';
  import { percent, plural } from '../format';

  const { trend }: { trend: Trend } = $props();

  /** Game by game, the win rate is that of all the games so far. */
  const points = $derived.by(() => {
    if (trend.unit !== 'game') return trend.points.map((point) => ({ ...point, x: point.time }));
    let wins = 0;
    return trend.points.map((point, index) => {
      wins += point.wins;
      return { ...point, x: index + 1, games: index + 1, wins };
    });
  });

  const dates = $derived(
    new Intl.DateTimeFormat(undefined, {
      month: 'short',
      ...(trend.unit === 'day' ? { day: 'numeric' } : { year: 'numeric' }),
    }),
  );
  const nameOf = (x: number): string => (trend.unit === 'game' ? `Game ${x}` : dates.format(x));

  const xAxis = $derived.by((): Axis => {
    const [first = 0, last = first] = [points[0]?.x, points.at(-1)?.x];
    if (trend.unit === 'game') return { label: 'Game', domain: [first, last] };
    const middle = points.find(({ x }) => Math.abs((x - first) / (last - first) - 0.5) < 0.15);
    const ticks = [first, ...(middle ? [middle.x] : []), ...(last > first ? [last] : [])];
    const label = trend.unit === 'day' ? 'Day' : 'Month';
    return { label, domain: [first, last], ticks, format: nameOf };
  });

  const stops = $derived(
    points.map(({ x, games, wins, accuracy }) => ({
      x,
      lines: [
        nameOf(x),
        `Win rate ${percent(wins, games)} of ${plural(games, 'game')}`,
        `Accuracy ${accuracy === null ? '–' : percent(accuracy)}`,
      ],
    })),
  );
</script>

<section class="panel chart">
  <header class="row">
    <h2>Over time</h2>
    <Key colour="var(--series-first)">Win rate</Key>
    <Key colour="var(--series-second)" dashed>Accuracy</Key>
  </header>
  <Plot
    label="Win rate and accuracy over time"
    x={xAxis}
    y={{ label: 'Per cent', domain: [0, 100], ticks: [0, 25, 50, 75, 100] }}
    {stops}
  >
    {#snippet children(x, y)}
      <Line
        colour="var(--series-first)"
        points={points.map((point) => [x(point.x), y((100 * point.wins) / point.games)])}
      />
      <Line
        colour="var(--series-second)"
        dashed
        points={points.flatMap((point) =>
          point.accuracy === null ? [] : [[x(point.x), y(100 * point.accuracy)] as const],
        )}
      />
    {/snippet}
  </Plot>
</section>

<style>
  h2 {
    flex: 1;
  }
</style>
