<!-- @component The areas in which sonar has found a ship that is not yet hit. -->
<script lang="ts">
  import type { Cell } from '../../core/rules/grid';
  import { fillPath, outlinePath } from './outline';

  const { size, contacts }: { size: number; contacts: readonly (readonly Cell[])[] } = $props();
</script>

<svg class="contacts" viewBox="0 0 {size} {size}">
  {#each contacts as cells, index (index)}
    <path class="area" d={fillPath(size, cells)} />
    <path class="edge" d={outlinePath(size, cells)} />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
  }

  .area {
    fill: var(--good);
    opacity: 0.16;
  }

  .edge {
    fill: none;
    stroke: var(--good);
    stroke-dasharray: 0.125 0.25 0.25 0.25 0.125 0;
    stroke-linecap: round;
    stroke-width: 0.08;
  }

  @media (forced-colors: active) {
    .edge {
      stroke: CanvasText;
    }
  }
</style>
