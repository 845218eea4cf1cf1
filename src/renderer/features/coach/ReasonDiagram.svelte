<!-- @component A reason's evidence, drawn over a board: a child of `Sea`, after `HeatOverlay`. -->
<script lang="ts">
  import type { Reason, Run } from '../../../core/coach/reasons/schema';
  import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';
  import { count } from '../../../locales/format';
  import Ship from '../../art/ships/Ship.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import { diagramOf } from './diagram';

  const { size, reason }: { size: number; reason: Reason } = $props();
  const { runs, rings, arrows, counts, ghost } = $derived(diagramOf(size, reason));
  const alone = (cell: Cell): Run => ({ from: cell, to: cell });

  // A cell is 100 units wide.
  const x = (cell: Cell): number => columnOf(size, cell) * 100;
  const y = (cell: Cell): number => rowOf(size, cell) * 100;

  const box = ({ from, to }: Run, inset: number): Record<string, number> => ({
    x: x(from) + inset,
    y: y(from) + inset,
    width: x(to) - x(from) + 100 - 2 * inset,
    height: y(to) - y(from) + 100 - 2 * inset,
    rx: 50 - inset,
  });

  function between({ from, to }: Run): string {
    const turn = (Math.atan2(y(to) - y(from), x(to) - x(from)) * 180) / Math.PI;
    return `translate(${(x(from) + x(to)) / 2 + 50} ${(y(from) + y(to)) / 2 + 50}) rotate(${turn})`;
  }

  /** A cell's top right corner, or at the board's edge an inner one, so that its figure shows. */
  function corner(cell: Cell): string {
    const across = columnOf(size, cell) === size - 1 ? 4 : 96;
    return `translate(${x(cell) + across} ${y(cell) + (rowOf(size, cell) === 0 ? 98 : 2)})`;
  }
</script>

{#snippet outline(run: Run, tone: string)}
  <rect class="halo" {...box(run, 7)} />
  <rect class={['line', tone]} {...box(run, 7)} />
{/snippet}

{#if ghost}
  <CellOverlay {size} cell={ghost.cell} direction={ghost.direction} length={ghost.length}>
    <div class="ghost"><Ship name={ghost.name} length={ghost.length} /></div>
  </CellOverlay>
{/if}
<svg viewBox="0 0 {size * 100} {size * 100}" data-reason={reason.code}>
  {#each runs as run, index (index)}{@render outline(run, run.tone)}{/each}
  {#each rings as { cell, tone } (cell)}{@render outline(alone(cell), tone)}{/each}
  {#each arrows as arrow (arrow.from)}
    <path class={['arrow', arrow.tone]} d="M-13-21L19 0L-13 21L-5 0Z" transform={between(arrow)} />
  {/each}
</svg>
<!-- Over the figures of the odds, and any mark on their cells. -->
<svg class="counts" viewBox="0 0 {size * 100} {size * 100}">
  {#each counts as { cell, ways, tone } (tone)}
    <g class={['count', tone]} transform={corner(cell)}>
      <rect x="-31" y="-23" width="62" height="46" rx="23" />
      <text>{count(ways)}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 1;
    fill: none;
    stroke-linejoin: round;
  }

  .counts {
    z-index: 3;
  }

  .ghost {
    opacity: 0.8;
  }

  .better {
    color: var(--ink);
  }

  .poor {
    color: var(--bad);
  }

  .halo {
    stroke: var(--panel);
    stroke-width: 14;
  }

  .line {
    stroke: currentColor;
    stroke-width: 6;

    &.poor {
      stroke-dasharray: 14 10;
    }
  }

  .arrow,
  .count rect {
    fill: currentColor;
    stroke: var(--panel);
    stroke-width: 7;
    paint-order: stroke;
  }

  text {
    fill: var(--panel);
    font-size: 36px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }

  @media (forced-colors: active) {
    svg {
      --panel: Canvas;
      --ink: CanvasText;
      --bad: Highlight;
    }
  }
</style>
