<!-- @component The title screen's chart, faint, behind a page. -->
<script lang="ts">
  import CompassRose from './scene/CompassRose.svelte';
  import SeaChart from './scene/SeaChart.svelte';
</script>

<svg viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <g fill="none" stroke-linejoin="round" stroke-linecap="round">
    <SeaChart />
    <g transform="translate(1390 222) scale(0.92)"><CompassRose /></g>
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0.2;
    pointer-events: none;
  }

  /* Place names would tangle with the page's own words. */
  svg :global(text) {
    display: none;
  }

  @media (forced-colors: active) {
    svg {
      display: none;
    }
  }
</style>
