// The techniques that need only the numbers, the given shapes, and that ships do not touch.
import type { Cell } from '../../rules/grid';
import { INWARD, isEnd, neighbour, SIDES, type Offset } from '../puzzle';
import type { Deduction } from '../steps';
import type { Grid } from './grid';
import {
  beside,
  countBits,
  describeLine,
  FIRST_COLUMN,
  indexOf,
  lowest,
  runThrough,
} from './lines';
import { numberedLines, shipCells, type Finding, type Rule } from './rule';

function countLine(grid: Grid, line: number): Finding {
  const need = grid.need[line]!;
  const open = grid.open[line]!;
  const spare = countBits(open) - need;
  if (need > 0 && spare > 0) return undefined;
  const number = grid.numbers[line]!;
  if (need < 0 || spare < 0) {
    const contradiction = need < 0 ? 'line-exceeded' : 'line-short';
    return { contradiction, line: describeLine(line), number };
  }
  if (!grid.mark(line, open, need === 0 ? 'water' : 'ship')) return undefined;
  return need === 0
    ? { technique: 'line-complete', line: describeLine(line), number }
    : { technique: 'line-needs-all', line: describeLine(line), need };
}

/** The line along which a ship cell's run lies, and the run. A lone cell is taken along its row. */
export function runAt(grid: Grid, cell: Cell): { line: number; run: number } {
  const row = grid.rowOf(cell);
  const position = cell % grid.width;
  const column = FIRST_COLUMN + position;
  return ((grid.ship[row - 1]! | grid.ship[row + 1]!) >> position) & 1
    ? { line: column, run: runThrough(grid.ship[column]!, indexOf(row)) }
    : { line: row, run: runThrough(grid.ship[row]!, position) };
}

function waterAtCorners(grid: Grid, cell: Cell): Finding {
  const row = grid.rowOf(cell);
  const corners = beside(1 << (cell % grid.width));
  for (let near = row - 1; near <= row + 1; near += 2) {
    const touching = grid.ship[near]! & corners;
    if (touching)
      return {
        contradiction: 'touching',
        cells: [cell, grid.cellAt(near, lowest(touching))],
      };
  }
  if (!((grid.open[row - 1]! | grid.open[row + 1]!) & corners)) return undefined;
  const { line, run } = runAt(grid, cell);
  grid.waterAlongside(line, beside(run));
  return { technique: 'corners', run: grid.cellsIn(line, run) };
}

/** The edge counts as water. */
function markBeside(grid: Grid, cell: Cell, side: Offset): ReturnType<Grid['markAt']> {
  const near = neighbour(grid.puzzle, cell, side);
  return near === undefined ? 'water' : grid.markAt(near);
}

/** Marks the ship's cells on these sides of a given piece, and gives `reason` if any was open. */
function goOn(grid: Grid, cell: Cell, sides: readonly Offset[], reason: Deduction): Finding {
  if (sides.some((side) => markBeside(grid, cell, side) === 'water'))
    return { contradiction: 'piece-broken', cell };
  const marked = sides.filter((side) => grid.markCell(neighbour(grid.puzzle, cell, side)!, 'ship'));
  return marked.length > 0 ? reason : undefined;
}

const ACROSS = [INWARD.left, INWARD.right];
const DOWN = [INWARD.top, INWARD.bottom];

function followMiddle(grid: Grid, cell: Cell): Finding {
  const isBarred = (side: Offset): boolean => markBeside(grid, cell, side) === 'water';
  const direction = DOWN.some(isBarred) ? 'across' : ACROSS.some(isBarred) ? 'down' : undefined;
  if (!direction) return undefined;
  const sides = direction === 'across' ? ACROSS : DOWN;
  return goOn(grid, cell, sides, { technique: 'middle-goes-on', cell, direction });
}

function followPiece(grid: Grid, cell: Cell): Finding {
  const piece = grid.puzzle.givens[cell];
  if (piece === 'middle') return followMiddle(grid, cell);
  if (piece !== 'boat' && !isEnd(piece)) return undefined;
  if (piece !== 'boat') {
    const found = goOn(grid, cell, [INWARD[piece]], { technique: 'end-goes-on', cell, piece });
    if (found) return found;
  }

  const ahead = piece === 'boat' ? undefined : neighbour(grid.puzzle, cell, INWARD[piece]);
  for (const side of SIDES) {
    const near = neighbour(grid.puzzle, cell, side);
    if (near !== undefined && near !== ahead && grid.markAt(near) === 'ship')
      return { contradiction: 'piece-broken', cell };
  }
  if (!grid.waterRound(grid.rowOf(cell), 1 << (cell % grid.width))) return undefined;
  return { technique: 'water-round-piece', cell, piece };
}

export const EASY_RULES: readonly Rule[] = [
  { usesFleet: false, scope: numberedLines, apply: countLine },
  { usesFleet: false, scope: shipCells, apply: followPiece },
  { usesFleet: false, scope: shipCells, apply: waterAtCorners },
];
