<!-- The title backdrop: a task force crossing a chart, fading to bare table on the left. -->
<script lang="ts">
  import { translate } from '../../locales/translate';
  import CompassRose from './scene/CompassRose.svelte';
  import SeaChart from './scene/SeaChart.svelte';
  import Splash from './scene/Splash.svelte';
  import UnderWay from './scene/UnderWay.svelte';
  import Wake from './scene/Wake.svelte';

  const id = $props.id();

  const HEADING = -27;
  const TASK_FORCE = [
    { name: 'Aircraft Carrier', length: 5, x: 985, y: 335, scale: 0.98 },
    { name: 'Destroyer', length: 3, x: 1030, y: 822, scale: 0.9 },
    { name: 'Battleship', length: 5, x: 1080, y: 578, scale: 1.42 },
  ];
  const SPLASHES = [
    { x: 1375, y: 610, scale: 1.05 },
    { x: 1462, y: 535, scale: 0.62 },
    { x: 800, y: 572, scale: 0.6 },
  ];
</script>

<svg viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <radialGradient id="{id}-lamp" cx="0.72" cy="0.5" r="0.7">
    <stop offset="0.28" stop-color="var(--scene-sea)" />
    <stop offset="1" stop-color="var(--table)" />
  </radialGradient>
  <linearGradient id="{id}-calm">
    <stop stop-color="var(--table)" stop-opacity="0.8" />
    <stop offset="0.45" stop-color="var(--table)" stop-opacity="0.8" />
    <stop offset="0.62" stop-color="var(--table)" stop-opacity="0.62" />
    <stop offset="0.85" stop-color="var(--table)" stop-opacity="0.15" />
    <stop offset="1" stop-color="var(--table)" stop-opacity="0" />
  </linearGradient>
  <rect width="1600" height="1000" fill="url(#{id}-lamp)" />
  <g fill="none" stroke-linejoin="round" stroke-linecap="round">
    <SeaChart />
    <g transform="translate(1390 222) scale(0.92)"><CompassRose /></g>
    <g stroke="var(--brass)" stroke-width="2">
      <path d="M1404 413L1480 374L1620 392" stroke-dasharray="10 8" />
      <circle cx="1480" cy="374" r="8" fill="var(--table)" />
      <circle cx="1480" cy="374" r="1.5" />
    </g>
    <text x="1444" y="412" fill="var(--brass)">{translate('art.course')}</text>
    {#each TASK_FORCE as { name, length, x, y, scale } (name)}
      <g transform="translate({x} {y}) rotate({HEADING}) scale({scale})">
        <UnderWay {name} {length} />
      </g>
    {/each}
    {#each SPLASHES as { x, y, scale } (x)}
      <g transform="translate({x} {y}) scale({scale})"><Splash /></g>
    {/each}
  </g>
  <rect width="860" height="1000" fill="url(#{id}-calm)" />
  <!-- Painted last: whatever lay over an animation would take a layer of its own. -->
  {#each TASK_FORCE as { name, length, x, y, scale } (name)}
    <g transform="translate({x} {y}) rotate({HEADING}) scale({scale})"><Wake {length} /></g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
    user-select: none;
    animation: appear var(--phase-glide) ease-out;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  text {
    font: 14px var(--font-text);
  }

  /* Zoomed in, the menu's words lie across the ships. */
  @media (width < 760px), (height < 360px) {
    svg {
      position: fixed;
      opacity: 0.25;
    }
  }

  @media (forced-colors: active) {
    svg {
      display: none;
    }
  }
</style>
