<script lang="ts">
  import { columnOf, rowOf, type Cell } from '../../core/rules/grid';
  import Reticle from './Reticle.svelte';
  import CellOverlay from './CellOverlay.svelte';

  /** Only a board that can be fired at shows a `sight`. */
  const { size, cell, sight }: { size: number; cell: Cell; sight: boolean } = $props();
</script>

<div class="crosshair">
  <CellOverlay {size} cell={rowOf(size, cell) * size} length={size}>
    <div class="band"></div>
  </CellOverlay>
  <CellOverlay {size} cell={columnOf(size, cell)} length={size} direction="down">
    <div class="band"></div>
  </CellOverlay>
  {#if sight}<CellOverlay {size} {cell}><Reticle kind="cursor" /></CellOverlay>{/if}
</div>

<style>
  .crosshair {
    position: absolute;
    inset: 0;
  }

  .band {
    background: var(--foam);
    opacity: 0.08;
  }
</style>
