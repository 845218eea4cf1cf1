<!-- @component Hatches the cells around each ship, under rules where ships may not touch. -->
<script lang="ts">
  import { marginOf } from '../../../core/rules/grid';
  import type { Ship } from '../../../core/rules/placement';
  import CellOverlay from '../../board/CellOverlay.svelte';

  const { ships, size }: { ships: readonly Ship[]; size: number } = $props();
  const cells = $derived(
    marginOf(
      size,
      ships.flatMap((ship) => ship.cells),
    ),
  );
</script>

{#each cells as cell (cell)}
  <CellOverlay {size} {cell}>
    <svg class="margin" viewBox="0 0 4 4">
      <path d="M0 1L1 0M0 2L2 0M0 3L3 0M0 4L4 0M1 4L4 1M2 4L4 2M3 4L4 3" />
    </svg>
  </CellOverlay>
{/each}

<style>
  svg {
    stroke: var(--foam);
    stroke-opacity: 0.25;
    stroke-width: 0.1;
  }
</style>
