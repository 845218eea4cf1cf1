<!-- @component A shot and the better one, each with its chance, and an arrow between them: a child of `Sea`. -->
<script lang="ts">
  import { isBad, type Assessment } from '../../../core/analysis/grading';
  import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';
  import { barePercent } from '../../../locales/format';

  const { size, choice }: { size: number; choice: Assessment & { cell: Cell } } = $props();
  const id = $props.id();
  const better = $derived(isBad(choice) ? choice.rival : choice);

  // A cell is 100 units wide.
  const x = (cell: Cell): number => columnOf(size, cell) * 100 + 50;
  const y = (cell: Cell): number => rowOf(size, cell) * 100 + 50;

  /** Stops short of both marks. Cells that are close need none. */
  function arrow(from: Cell, to: Cell): string | undefined {
    const [across, down] = [x(to) - x(from), y(to) - y(from)];
    const length = Math.hypot(across, down);
    if (length < 200) return undefined;
    const along = (distance: number): string =>
      `${x(from) + (across * distance) / length} ${y(from) + (down * distance) / length}`;
    return `M${along(62)}L${along(length - 78)}`;
  }

  const path = $derived(better && arrow(choice.cell, better.cell));
</script>

{#snippet figure(chance: number)}
  <text y="12">{barePercent(chance)}<tspan>%</tspan></text>
{/snippet}

<svg viewBox="0 0 {size * 100} {size * 100}">
  {#if path}
    <marker {id} orient="auto" markerUnits="userSpaceOnUse" overflow="visible">
      <path class="head" d="M-10-17L22 0L-10 17Z" />
    </marker>
    <path class="halo" d={path} />
    <path class="arrow" d={path} marker-end="url(#{id})" />
  {/if}
  {#if better !== choice}
    <g class="poor" transform="translate({x(choice.cell)} {y(choice.cell)})">
      <rect x="-42" y="-42" width="84" height="84" rx="12" />
      {@render figure(choice.chance)}
    </g>
  {/if}
  {#if better}
    <g class="better" transform="translate({x(better.cell)} {y(better.cell)})">
      <circle r="44" />
      {@render figure(better.chance)}
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 2;
  }

  .halo,
  .arrow {
    stroke-dasharray: 0 22;
    stroke-linecap: round;
  }

  .halo {
    stroke: var(--panel);
    stroke-width: 15;
  }

  .arrow {
    stroke: var(--ink);
    stroke-width: 9;
  }

  .head {
    fill: var(--ink);
    stroke: var(--panel);
    stroke-width: 3;
  }

  rect {
    fill: var(--bad);
    stroke: var(--panel);
    stroke-width: 4;
  }

  circle {
    fill: var(--panel);
    stroke: var(--good);
    stroke-width: 8;
  }

  text {
    font-size: 34px;
    font-weight: 600;
    text-anchor: middle;
  }

  tspan {
    font-size: 21px;
  }

  .poor text {
    fill: var(--panel);
  }

  .better text {
    fill: var(--good);
  }

  @media (forced-colors: active) {
    svg {
      --panel: Canvas;
      --ink: CanvasText;
      --good: CanvasText;
      --bad: Highlight;
    }
  }
</style>
