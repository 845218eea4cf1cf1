<!-- The printed sheet: shoals, land, graticule and soundings. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { merge, points, spread } from '../geometry/shapes';
  import { ISLANDS, offshore } from './coast';
  import Coasts from './Coasts.svelte';

  const graticule =
    merge(spread(0, 1600, 16), (x) => `M${x} 0V1000`) +
    merge(spread(0, 1000, 10), (y) => `M0 ${y}H1600`);

  // Placed in open water, clear of the ships and lettering.
  const soundings = points(
    '690 190, 780 228, 880 236, 1010 205, 1150 172, 720 305, 820 290, 1225 305, 1130 380, 1290 365, 1020 440, 905 500, 700 590, 1540 320, 1550 455, 1405 490, 1280 600, 1195 680, 1080 715, 1480 610, 1190 850, 1130 915, 1010 935, 1530 105, 1330 75',
  ).map((at) => ({ at, fathoms: Math.round(offshore(at) / 5) }));
</script>

<Coasts islands={ISLANDS} />
<path d={graticule} stroke="var(--chart-line)" />
<g class="soundings" fill="var(--foam)" opacity="0.55">
  {#each soundings as { at, fathoms } (at)}
    <text x={at[0]} y={at[1]}>{fathoms}</text>
  {/each}
</g>
<g class="names" fill="var(--brass)" text-anchor="middle">
  <text x="930" y="92">{translate('art.cape')}</text>
  <text transform="translate(1300 752) rotate(-27)" fill="var(--foam)" opacity="0.6">
    {translate('art.sound')}
  </text>
</g>

<style>
  .soundings {
    font: italic 13px var(--font-text);
  }

  .names {
    font: 700 14px var(--font-display);
    letter-spacing: 0.4em;
  }
</style>
