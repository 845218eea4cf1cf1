<!-- @component Each side's hits as the game went on, against the hits that its choices deserved. -->
<script lang="ts">
  import type { AssessedShot } from '../../../contract/review';
  import { isHit } from '../../../core/rules/shots';
  import Line from '../../ui/charts/Line.svelte';
  import Plot from '../../ui/charts/Plot.svelte';
  import type { Gunner } from './shooters';

  const { gunners, now }: { gunners: readonly Gunner[]; now: number } = $props();

  function running(
    shots: readonly AssessedShot[],
    worth: (shot: AssessedShot) => number,
  ): number[] {
    let total = 0;
    return [0, ...shots.map((shot) => (total += worth(shot)))];
  }

  const series = $derived(
    gunners.map((gunner) => ({
      ...gunner,
      hits: running(gunner.shots, (shot) => Number(isHit(shot))),
      expected: running(gunner.shots, ({ chance }) => chance),
    })),
  );
  const longest = $derived(Math.max(1, ...gunners.map(({ shots }) => shots.length)));
  const highest = $derived(Math.max(1, ...series.flatMap((s) => [...s.hits, ...s.expected])));
  const stops = $derived(
    Array.from({ length: longest }, (_, index) => ({
      x: index + 1,
      lines: [
        `After shot ${index + 1}`,
        ...series.map(({ name, hits, expected }) => {
          const at = Math.min(index + 1, hits.length - 1);
          return `${name}: ${hits[at] ?? 0} hit, ${(expected[at] ?? 0).toFixed(1)} expected`;
        }),
      ],
    })),
  );
</script>

<Plot
  label="The race"
  x={{ label: 'Shots fired (dotted: hits expected)', domain: [0, longest] }}
  y={{ label: 'Hits', domain: [0, Math.ceil(highest)] }}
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
