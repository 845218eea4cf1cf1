<!-- @component Banks of fog over one sea, along its part of the route and round its name. -->
<script lang="ts">
  import { merge, noise, oval, spread, type Point } from '../geometry/shapes';
  import { positionAt } from './course';
  import type { Sea } from './seas';

  const { sea }: { sea: Sea } = $props();
  const id = $props.id();

  const route = $derived(spread(sea.number - 0.88, sea.number, 5).map(positionAt));
  const haze = $derived([
    ...route.map(({ x, y }): Point => [x, y]),
    ...sea.islands.filter(({ rx }) => rx > 45 && rx < 200).map(({ x, y }): Point => [x, y - 20]),
    sea.middle,
  ]);

  /** A long, low cloud about the middle of its foot. */
  const cloud = (seed: number): string =>
    merge(spread(-1, 1, 9), (along, n) => {
      const reach = 9 + (1 - along ** 2) * (10 + noise(seed + n) * 20);
      return oval(along * 105, -reach * 0.55, reach * 1.35, reach);
    });
</script>

<radialGradient id="{id}-haze">
  <stop offset="0.2" stop-color="var(--fog)" stop-opacity="0.62" />
  <stop offset="0.6" stop-color="var(--fog)" stop-opacity="0.3" />
  <stop offset="1" stop-color="var(--fog)" stop-opacity="0" />
</radialGradient>
<linearGradient id="{id}-cloud" x2="0" y2="1">
  <stop stop-color="var(--fog-crest)" stop-opacity="0.75" />
  <stop offset="0.85" stop-color="var(--fog-crest)" stop-opacity="0" />
</linearGradient>
{#each haze as at (at)}
  <ellipse cx={at[0]} cy={at[1]} rx="220" ry="150" fill="url(#{id}-haze)" />
{/each}
{#each route as { x, y }, n (n)}
  {#each [-1, 1] as side (side)}
    {const seed = $derived(x + side)}
    <path
      d={cloud(seed)}
      transform="translate({x + side * (40 + noise(seed) * 50)} {y +
        (noise(y + side) - 0.4) * 90}) scale({0.65 + noise(seed + y) * 0.5})"
      fill="url(#{id}-cloud)"
    />
  {/each}
{/each}
