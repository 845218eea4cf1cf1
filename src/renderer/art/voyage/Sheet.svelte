<!-- @component The Voyage's printed chart: four seas, each with its own water, land and landmarks. -->
<script lang="ts">
  import { merge, noise, spread, type Point } from '../geometry/shapes';
  import { offshore } from '../scene/coast';
  import Coasts from '../scene/Coasts.svelte';
  import CompassRose from '../scene/CompassRose.svelte';
  import { placesBetween, positionAt } from './course';
  import Landmarks from './Landmarks.svelte';
  import { SEAS } from './seas';

  const id = $props.id();

  const ROSE: Point = [672, 100];
  const graticule = merge(spread(-1000, 2600, 36), (at) => `M${at} -1000V2000M-1000 ${at}H2600`);

  const islands = SEAS.flatMap((sea) => sea.islands);
  const route = placesBetween(0, SEAS.length - 0.01).map(positionAt);
  const lettering = [ROSE, ...SEAS.map(({ middle }) => middle)];
  const openWater = spread(-100, 1300, 20)
    .flatMap((x) =>
      spread(-100, 900, 16).map((y): Point => [x + noise(x * y) * 44, y + noise(x + y) * 36]),
    )
    .filter(
      ([x, y]) =>
        offshore([x, y], islands) > 34 &&
        route.every((at) => Math.hypot(at.x - x, at.y - y) > 46) &&
        lettering.every(([left, top]) => Math.hypot((left - x) / 1.8, top - y) > 74),
    );
  const swell = merge(
    openWater.filter((_, n) => n % 2),
    ([x, y]) => `M${x - 15} ${y}${'q5 5 10 0'.repeat(3)}`,
  );
</script>

{#each SEAS as { number, middle } (number)}
  <radialGradient id="{id}-{number}">
    <stop offset="0.35" stop-color="var(--sea-{number})" />
    <stop offset="1" stop-color="var(--sea-{number})" stop-opacity="0" />
  </radialGradient>
  <circle
    cx={middle[0] + (number === 4 ? 260 : -80)}
    cy={middle[1] + (number % 2 ? 30 : -70)}
    r="440"
    fill="url(#{id}-{number})"
  />
{/each}
<g transform="translate({ROSE.join(' ')}) scale(0.54)"><CompassRose /></g>
{#each SEAS as { number, islands } (number)}
  <Coasts {islands} land="var(--land-{number})" ink="var(--shore-{number})" spacing={0.45} />
{/each}
<path d={graticule} stroke="var(--chart-line)" opacity="0.6" />
<path d={swell} stroke="var(--foam)" opacity="0.35" />
{#each openWater.filter((_, n) => n % 4 === 0) as at (at)}
  <text x={at[0]} y={at[1]}>{Math.round(offshore(at, islands) / 3)}</text>
{/each}
<Landmarks />

<style>
  text {
    fill: var(--foam);
    opacity: 0.45;
    font: italic 12px var(--font-text);
  }
</style>
