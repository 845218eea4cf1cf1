<!-- @component Marks a recent move on a sea: brackets on each shot, or one line round a weapon's cells. -->
<script lang="ts">
  import CellOverlay from '../../board/CellOverlay.svelte';
  import { outlinePath } from '../../board/outline';
  import Reticle from '../../board/Reticle.svelte';
  import type { ToldMove } from './log/moves';

  const { size, move }: { size: number; move: ToldMove } = $props();

  const cells = $derived(move.used?.scan?.cells ?? move.shots.map(({ cell }) => cell));
</script>

{#if !move.used}
  {#each cells as cell (cell)}
    <CellOverlay {size} {cell}><Reticle kind="latest" /></CellOverlay>
  {/each}
{:else if move.used.scan?.answer !== 'contact'}
  <!-- A contact has an outline of its own. -->
  <svg viewBox="0 0 {size} {size}"><path d={outlinePath(size, cells)} /></svg>
{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
    stroke: var(--ink);
    stroke-linecap: square;
    stroke-width: 0.04;
    opacity: 0.75;
  }

  @media (forced-colors: active) {
    svg {
      stroke: Highlight;
    }
  }
</style>
