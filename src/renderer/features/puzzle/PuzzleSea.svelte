<!-- @component A puzzle's picture, as wide as its parent. Blank cells are uncharted, and a mark uncovers the sea. -->
<script lang="ts">
  import type { Marks } from '../../../core/puzzles/marks';
  import { heightOf, widthOf, type Puzzle } from '../../../core/puzzles/puzzle';
  import { readMarks } from '../../../core/puzzles/reading';
  import type { Cell } from '../../../core/rules/grid';
  import Ship from '../../art/ships/Ship.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import { fillPath, outlinePath } from '../../board/outline';
  import Water from '../../board/Water.svelte';
  import { hullsPath, onCells, SHAPES } from './shapes';

  interface Props {
    puzzle: Puzzle;
    marks: Marks;
    highlight?: readonly Cell[];
  }

  const { puzzle, marks, highlight = [] }: Props = $props();

  const TILE = 'm-.48-.48h.96v.96h-.96z';
  const PLATE = 'm-.45-.45h.9v.9h-.9z';
  const CORNER = 'm-.45-.45h.24l-.24 .24z';
  const BADGE = 'm.08-.27a.19 .19 0 0 1 .38 0a.19 .19 0 0 1-.38 0z';
  const EXCLAMATION = 'm.27-.37v.1m0 .1v.001';

  const [width, height] = $derived([widthOf(puzzle), heightOf(puzzle)]);
  const reading = $derived(readMarks(puzzle, marks));
  const where = (test: (cell: Cell) => unknown): Cell[] => [...marks.keys()].filter(test);
  const givens = $derived(where((cell) => puzzle.givens[cell]));
  const broken = $derived([...new Set(reading.broken.flatMap(({ cells }) => cells))]);
  const ships = $derived(
    reading.finished.filter((ship) => !ship.some((cell) => broken.includes(cell))),
  );
  const hulls = $derived(
    new Map(
      where((cell) => marks[cell] === 'ship' && !ships.some((ship) => ship.includes(cell))).map(
        (cell) => [cell, reading.shapes[cell] ?? 'ship'],
      ),
    ),
  );
</script>

<div class="sea" aria-hidden="true" style:aspect-ratio="{width} / {height}">
  <Water size={width} rows={height} />
  <svg viewBox="0 0 {width} {height}">
    <path
      class="charted"
      d={fillPath(
        width,
        where((cell) => marks[cell]),
      )}
    />
    <path
      class="blank"
      d={onCells(
        width,
        where((cell) => !marks[cell]),
        TILE,
      )}
    />
    <path class="plate" d={onCells(width, givens, PLATE)} />
    <path class="corner" d={onCells(width, givens, CORNER)} />
    <path
      class="waves"
      d={onCells(
        width,
        where((cell) => marks[cell] === 'water'),
        SHAPES.water,
      )}
    />
    <path class="hulls" d={hullsPath(puzzle, hulls)} />
    <path class="broken" d={outlinePath(width, broken)} />
    <path class="badge" d={onCells(width, broken, BADGE)} />
    <path class="exclamation" d={onCells(width, broken, EXCLAMATION)} />
    <path class="lit" d={fillPath(width, highlight)} />
    <path class="highlight" d={outlinePath(width, highlight)} />
  </svg>
  {#each ships as ship (ship.join())}
    {const [cell = 0, next] = $derived(ship)}
    <CellOverlay
      size={width}
      rows={height}
      {cell}
      length={ship.length}
      direction={next === cell + 1 ? 'across' : 'down'}
    >
      <div class="afloat"><Ship name="" length={ship.length} /></div>
    </CellOverlay>
  {/each}
</div>

<style>
  .sea {
    position: relative;
    pointer-events: none;
  }

  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
  }

  .charted {
    fill: var(--scene-shoal);
    opacity: 0.26;
  }

  .blank {
    fill: var(--panel);
    opacity: 0.9;
  }

  .plate {
    fill: var(--cuff);
    fill-opacity: 0.16;
    stroke: var(--ink-soft);
    stroke-width: 0.03;
  }

  .corner {
    fill: var(--ink-soft);
  }

  .waves {
    stroke: var(--foam);
    stroke-width: 0.055;
    opacity: 0.45;
  }

  .hulls {
    fill: var(--puzzle-hull);
  }

  .broken {
    stroke: var(--bad);
    stroke-width: 0.07;
  }

  .badge {
    fill: var(--bad);
  }

  .exclamation {
    stroke: var(--panel);
    stroke-width: 0.07;
  }

  .lit {
    fill: var(--brass-face);
    opacity: 0.22;
  }

  .highlight {
    stroke: var(--brass);
    stroke-width: 0.07;
  }

  .afloat {
    animation: surface var(--phase-glide) var(--ease-out);
  }

  @keyframes surface {
    from {
      opacity: 0.3;
      transform: scale(0.85, 0.5);
    }
  }

  @media (forced-colors: active) {
    svg {
      --foam: CanvasText;
      --puzzle-hull: CanvasText;
      --bad: Highlight;
      --brass: Highlight;
      --panel: Canvas;
    }

    .waves {
      opacity: 1;
    }

    .charted,
    .blank,
    .lit {
      display: none;
    }
  }
</style>
