<!-- @component Each side's hits as the game went on, against the hits that its choices deserved. -->
<script lang="ts">
  import type { AssessedShot } from '../../../contract/review';
  import { isHit } from '../../../core/rules/shots';
  import { say } from '../../../locales/say';
  import Line from '../../ui/charts/Line.svelte';
  import Plot from '../../ui/charts/Plot.svelte';
  import type { Shooter } from './shooters';

  const { shooters, now }: { shooters: readonly Shooter[]; now: number } = $props();

  function running(
    shots: readonly AssessedShot[],
    worth: (shot: AssessedShot) => number,
  ): number[] {
    let total = 0;
    return [0, ...shots.map((shot) => (total += worth(shot)))];
  }

  const series = $derived(
    shooters.map((shooter) => ({
      ...shooter,
      hits: running(shooter.shots, (shot) => Number(isHit(shot))),
      expected: running(shooter.shots, ({ chance }) => chance),
    })),
  );
  const longest = $derived(Math.max(1, ...shooters.map(({ shots }) => shots.length)));
  const highest = $derived(Math.max(1, ...series.flatMap((s) => [...s.hits, ...s.expected])));
  const stops = $derived(
    Array.from({ length: longest }, (_, index) => ({
      x: index + 1,
      lines: [
        say('hits-chart.after', { shot: index + 1 }),
        ...series.map(({ name, you, hits, expected }) => {
          const at = Math.min(index + 1, hits.length - 1);
          return say('hits-chart.score', {
            you,
            name,
            hits: hits[at] ?? 0,
            expected: expected[at] ?? 0,
          });
        }),
      ],
    })),
  );
</script>

<Plot
  label={say('hits-chart.title')}
  x={{ label: say('hits-chart.shots'), domain: [0, longest] }}
  y={{ label: say('hits-chart.hits'), domain: [0, Math.ceil(highest)] }}
  {stops}
>
  {#snippet children(x, y)}
    <path d="M{x(now)} 0V100" stroke="var(--ink)" stroke-opacity="0.4" />
    {#each series as { side, colour, hits, expected } (side)}
      <Line {colour} dashed points={expected.map((value, shot) => [x(shot), y(value)])} />
      <Line {colour} points={hits.map((value, shot) => [x(shot), y(value)])} />
    {/each}
  {/snippet}
</Plot>
