<script lang="ts">
  import { columnOf, rowOf, type Cell } from '../../core/rules/grid';
  import Reticle from './Reticle.svelte';
  import CellOverlay from './CellOverlay.svelte';

  interface Props {
    size: number;
    rows?: number;
    cell: Cell;
    /** Only a board that can be fired at has one. */
    sight: boolean;
  }

  const { size, rows = size, cell, sight }: Props = $props();
</script>

<div class="crosshair">
  <CellOverlay {size} {rows} cell={rowOf(size, cell) * size} length={size}>
    <div class="band"></div>
  </CellOverlay>
  <CellOverlay {size} {rows} cell={columnOf(size, cell)} length={rows} direction="down">
    <div class="band"></div>
  </CellOverlay>
  {#if sight}<CellOverlay {size} {rows} {cell}><Reticle kind="cursor" /></CellOverlay>{/if}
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
