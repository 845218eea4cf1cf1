// The techniques that look at which ships are left.
import type { Cell } from '../../rules/grid';
import type { Contradiction } from '../steps';
import { runAt } from './easy';
import type { Grid } from './grid';
import { beside, countBits, coveredFrom, FIRST_COLUMN, indexOf, LINE_COUNT, lowest } from './lines';
import { lengths, rows, unfinishedCells, type Finding, type Rule } from './rule';

function measureRun(grid: Grid, cell: Cell): Finding {
  const { line, run } = runAt(grid, cell);
  const length = countBits(run);
  if (grid.left[length]) {
    for (let longer = length + 1; longer <= grid.longest; longer++)
      if (grid.left[longer]) return undefined;
    if (!grid.waterRound(line, run)) return undefined;
    return { technique: 'run-cannot-grow', run: grid.cellsIn(line, run) };
  }

  const ends = beside(run) & grid.open[line]!;
  const before = length === 1 ? run & grid.open[line - 1]! : 0;
  const after = length === 1 ? run & grid.open[line + 1]! : 0;
  if (countBits(ends) + countBits(before) + countBits(after) !== 1) return undefined;
  if (!grid.left.some((count, longer) => count > 0 && longer > length)) return undefined;
  grid.mark(before ? line - 1 : after ? line + 1 : line, ends || run, 'ship');
  return { technique: 'run-must-grow', run: grid.cellsIn(line, run) };
}

export const noRoom = (grid: Grid, length: number): Contradiction => ({
  contradiction: 'no-room',
  length,
  count: grid.left[length]!,
  places: grid.slotsOf(length).map((slot) => grid.placeOf(slot)),
});

function takeOnlyPlaces(grid: Grid, length: number): Finding {
  const count = grid.left[length]!;
  let room = 0;
  for (let rest = grid.lines; rest && room <= count; rest &= rest - 1)
    room += countBits(grid.starts[length * LINE_COUNT + lowest(rest)]!);
  if (room > count) return undefined;
  if (room < count) return noRoom(grid, length);

  const slots = grid.slotsOf(length);
  const places = slots.map((slot) => grid.placeOf(slot));
  if (slots.some((slot, index) => slots.slice(0, index).some((other) => grid.clash(slot, other))))
    return noRoom(grid, length);
  if (slots.filter((slot) => grid.place(slot)).length === 0) return undefined;
  return { technique: 'only-places', length, places };
}

function takeOnlyShipThrough(grid: Grid, cell: Cell): Finding {
  const slots = grid.slotsThrough(cell);
  if (slots.length === 0) return { contradiction: 'no-ship-through', cell };
  if (slots.length > 1 || !grid.place(slots[0]!)) return undefined;
  return { technique: 'only-ship-through', cell, place: grid.placeOf(slots[0]!) };
}

/** The cells of a line that a ship lying along it could cover. */
function coverAlong(grid: Grid, line: number): number {
  let covered = 0;
  for (let length = 1; length <= grid.longest; length++)
    covered |= coveredFrom(grid.starts[length * LINE_COUNT + line]!, length);
  return covered;
}

function waterWhereNoShipFits(grid: Grid, row: number): Finding {
  // While any boat is left, its places alone cover most cells.
  let bare = grid.open[row]! & ~grid.starts[LINE_COUNT + row]!;
  if (bare) bare &= ~coverAlong(grid, row);
  for (let rest = bare; rest; rest &= rest - 1)
    if ((coverAlong(grid, FIRST_COLUMN + lowest(rest)) >> indexOf(row)) & 1)
      bare &= ~(rest & -rest);
  if (!grid.mark(row, bare, 'water')) return undefined;
  return { technique: 'no-ship-fits', cells: grid.cellsIn(row, bare) };
}

export const MEDIUM_RULES: readonly Rule[] = [
  { usesFleet: true, scope: unfinishedCells, apply: measureRun },
  { usesFleet: true, scope: lengths, apply: takeOnlyPlaces },
  { usesFleet: true, scope: unfinishedCells, apply: takeOnlyShipThrough },
  { usesFleet: true, scope: rows, apply: waterWhereNoShipFits },
];
