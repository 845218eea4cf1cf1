<!-- A ship from above, bow to the right, filling its parent at 100 units a cell. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { hullOf, outline, hullKind, type Hull, type HullKind } from '../geometry/hulls';
  import Wreck from '../parts/Wreck.svelte';
  import Battleship from './Battleship.svelte';
  import Boat from './Boat.svelte';
  import Carrier from './Carrier.svelte';
  import Cruiser from './Cruiser.svelte';
  import Destroyer from './Destroyer.svelte';
  import Patrol from './Patrol.svelte';
  import Submarine from './Submarine.svelte';

  let {
    name,
    length,
    wrecked = false,
  }: { name: string; length: number; wrecked?: boolean } = $props();

  const DRAWINGS: Record<HullKind, Component<{ hull: Hull }>> = {
    carrier: Carrier,
    battleship: Battleship,
    cruiser: Cruiser,
    destroyer: Destroyer,
    submarine: Submarine,
    patrol: Patrol,
    boat: Boat,
  };

  const kind = $derived(hullKind(name, length));
  const hull = $derived(hullOf(kind, length));
  const waterline = $derived(outline(hull));
  const Drawing = $derived(DRAWINGS[kind]);
</script>

<svg viewBox="0 0 {hull.width} 100" width="100%" height="100%" aria-hidden="true">
  <g transform="translate(0 49)" fill="none" stroke-linejoin="round" stroke-linecap="round">
    {#if wrecked}
      <Wreck {hull}><Drawing {hull} /></Wreck>
    {:else}
      <g transform="translate(0 1)" stroke="var(--wash)">
        <path d={waterline} stroke-width="13" opacity="0.13" />
        <path d={waterline} stroke-width="8" stroke-dasharray="46 12 14 16 70 13" opacity="0.5" />
      </g>
      <g fill="var(--ship-shadow)" stroke="var(--ship-shadow)">
        <path d={waterline} transform="translate(1 7)" stroke-width="7" opacity="0.1" />
        <path d={waterline} transform="translate(1 6)" stroke-width="2" opacity="0.18" />
      </g>
      <Drawing {hull} />
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }
</style>
