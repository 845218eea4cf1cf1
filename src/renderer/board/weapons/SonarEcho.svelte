<!-- @component
Sonar's answer. A contact throbs and rings back from the whole area, since nobody knows which cell
made it. Clear water glints once and settles.
-->
<script lang="ts">
  import type { Cell } from '../../../core/rules/grid';
  import CellOverlay from '../CellOverlay.svelte';

  interface Props {
    size: number;
    centre: Cell;
    cells: readonly Cell[];
    contact: boolean;
  }

  const { size, centre, cells, contact }: Props = $props();
</script>

<div class="echo">
  {#each cells as cell (cell)}
    <CellOverlay {size} {cell}><div class={contact ? 'contact' : 'clear'}></div></CellOverlay>
  {/each}
  {#if contact}
    <CellOverlay {size} cell={centre}><div class="return"></div></CellOverlay>
  {/if}
</div>

<style>
  .echo {
    position: absolute;
    inset: 0;
    z-index: var(--height, 0);
    overflow: clip;
  }

  .clear,
  .contact,
  .return {
    opacity: 0;
    animation: throb calc(var(--phase-impact) / 2) ease-out 3;
  }

  .clear {
    border-radius: 20%;
    background: var(--wash);
    animation: settle var(--phase-impact) ease-out;
  }

  .contact {
    background: var(--good);
  }

  .return {
    margin: -100%;
    border: 0.2rem solid var(--good);
    border-radius: 6%;
    animation-name: ring;
  }

  @keyframes settle {
    from {
      opacity: 0.6;
    }
    to {
      transform: scale(0.3);
    }
  }

  @keyframes throb {
    from {
      opacity: 0.65;
    }
  }

  @keyframes ring {
    from {
      opacity: 1;
    }
    to {
      transform: scale(1.6);
    }
  }
</style>
