<!-- @component A picture of one way to play a friend. Its sea runs on to fill a box of any shape. -->
<script lang="ts">
  import { merge, spread } from '../../art/geometry/shapes';
  import Fireball from '../../art/scene/Fireball.svelte';
  import Splash from '../../art/scene/Splash.svelte';
  import UnderWay from '../../art/scene/UnderWay.svelte';
  import Ship from '../../art/ships/Ship.svelte';

  const { way }: { way: 'invite' | 'join' | 'phone' | 'here' | 'code' } = $props();

  const GRID = merge(spread(-1000, 1000, 26), (at) => `M${at} -1000V1000M-1000 ${at}H1000`);
</script>

{#snippet sailing(name: string, length: number, transform: string)}
  <g {transform}><UnderWay {name} {length} /></g>
{/snippet}

{#snippet lying(name: string, length: number, transform: string, wrecked: boolean)}
  <g {transform}>
    <svg x={-length * 50} y="-49" width={length * 100} height="100" overflow="visible">
      <Ship {name} {length} {wrecked} />
    </svg>
  </g>
{/snippet}

<svg class="scene" viewBox="-200 -200 400 400" aria-hidden="true">
  <g fill="none" stroke-linejoin="round" stroke-linecap="round">
    {#if way === 'here'}<path d="M-700 1000L700 -1000H1000V1000Z" fill="var(--home-water)" />{/if}
    <path d={GRID} stroke="var(--chart-line)" />
    {#if way === 'invite'}
      {#each [90, 140, 190, 240, 290] as r (r)}
        <circle {r} class="signal" opacity={1.2 - r / 280} />
      {/each}
      {@render sailing('Battleship', 4, 'rotate(-55) scale(1.05)')}
    {:else if way === 'join'}
      <path d="M75 15Q115 -50 118 -135" class="signal" stroke-dasharray="1 14" />
      <circle cx="118" cy="-160" r="18" class="signal" />
      {@render sailing('Aircraft Carrier', 5, 'translate(-70 -30) rotate(-55) scale(0.72)')}
      {@render sailing('Destroyer', 3, 'translate(15 115) rotate(-58) scale(0.75)')}
    {:else if way === 'phone'}
      <rect x="-105" y="-180" width="210" height="360" rx="28" fill="var(--cuff)" class="signal" />
      <rect x="-90" y="-150" width="180" height="300" rx="8" fill="var(--home-water)" />
      <path
        d="M-30 -150V150M30 -150V150{merge(spread(-90, 90, 4), (at) => `M-90 ${at}H90`)}"
        stroke="var(--chart-line)"
      />
      <path d="M-18 -165H18" class="signal" />
      {@render lying('Battleship', 4, 'translate(-56 -25) rotate(-90) scale(0.6)', false)}
      {@render lying('Patrol Boat', 2, 'translate(28 118) scale(0.6)', false)}
      <g transform="translate(56 -60) scale(0.5)"><Splash /></g>
      <g transform="translate(-56 0) scale(0.6)"><Fireball /></g>
    {:else if way === 'here'}
      {@render sailing('Battleship', 4, 'translate(-72 -62) rotate(-55) scale(0.75)')}
      {@render sailing('Cruiser', 3, 'translate(76 72) rotate(125) scale(0.9)')}
      <g transform="translate(95 -115) scale(0.8)"><Splash /></g>
      <g transform="translate(-105 135) scale(0.7)"><Splash /></g>
      <g transform="translate(100 36) scale(0.8)"><Fireball /></g>
    {:else}
      {@render lying('Destroyer', 3, 'translate(-40 -120) scale(0.8)', true)}
      {@render lying('Patrol Boat', 2, 'translate(-120 80) rotate(-90) scale(0.8)', true)}
      <g transform="translate(-40 -40) scale(0.6)"><Splash /></g>
      <g transform="translate(80 80)">
        <Fireball />
        <circle r="72" class="signal" />
        <path d="M0 -96V-58M0 96V58M-96 0H-58M96 0H58" class="signal" />
      </g>
    {/if}
  </g>
</svg>

<style>
  .scene {
    width: 100%;
    height: 100%;
    background: radial-gradient(var(--water), var(--water-deep));
  }

  .signal {
    stroke: var(--brass);
    stroke-width: 4;
  }
</style>
