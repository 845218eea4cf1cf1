<!-- @component The title screen's chart, faint, behind a page. -->
<script lang="ts">
  import CompassRose from './scene/CompassRose.svelte';
  import SeaChart from './scene/SeaChart.svelte';
</script>

<svg viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <g fill="none" stroke-linejoin="round" stroke-linecap="round">
    <SeaChart />
  </g>
</svg>
<div class="margin" aria-hidden="true">
  <svg viewBox="-150 -150 300 300" fill="none" stroke-linejoin="round"><CompassRose /></svg>
</div>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0.2;
    pointer-events: none;
  }

  /* The rose stands beside the page's column, and only where there is room for it. */
  .margin {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
    container-type: inline-size;
  }

  .margin svg {
    inset: 5rem var(--space-4) auto auto;
    width: min(50% - 35rem, 16rem);
    height: auto;
    overflow: visible;
    opacity: 0.3;
  }

  @container (width < 80rem) {
    .margin svg {
      display: none;
    }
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
