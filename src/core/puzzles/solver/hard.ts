// The techniques that compare several places, or count over more than one line.
import type { Cell } from '../../rules/grid';
import { totalOf } from '../../sums';
import type { Place } from '../puzzle';
import { lineOf, slotAt, type Grid, type Slot } from './grid';
import {
  countBits,
  coveredFrom,
  describeLine,
  FIRST_COLUMN,
  FIRST_ROW,
  firstAcross,
  indexOf,
  isRow,
  LINE_COUNT,
  lowest,
  positionsIn,
  ROWS,
  span,
  widened,
} from './lines';
import { noRoom } from './medium';
import { lengths, numberedLines, unfinishedCells, type Finding, type Rule } from './rule';

/** Marks the cells that all these places cover, and the water that they all border. */
function markShared(grid: Grid, slots: readonly Slot[]): boolean {
  const first = lineOf(slots[0]!);
  let marked = false;
  for (let line = first - 1; line <= first + 1; line++) {
    let ship = grid.open[line]!;
    let water = ship;
    for (let index = 0; index < slots.length && ship | water; index++) {
      const covered = grid.coveredIn(slots[index]!, line);
      ship &= covered;
      water &= grid.reachedIn(slots[index]!, line) & ~covered;
    }
    marked = grid.mark(line, ship, 'ship') || marked;
    marked = grid.mark(line, water, 'water') || marked;
  }
  return marked;
}

function shareThroughCell(grid: Grid, cell: Cell): Finding {
  const slots = grid.slotsThrough(cell);
  if (slots.length === 0 || !markShared(grid, slots)) return undefined;
  const places = slots.map((slot) => grid.placeOf(slot));
  return { technique: 'shared-through-cell', cell, places };
}

/** The most ships of this length that a line has the places and the number for. */
function capacityOf(grid: Grid, length: number, line: number): number {
  const starts = grid.starts[length * LINE_COUNT + line]!;
  let apart = 0;
  for (let rest = starts; rest; rest &= -1 << (lowest(rest) + length + 1)) apart++;
  if (apart < 2) return apart;
  const cells = grid.need[line]! + countBits(grid.ship[line]! & coveredFrom(starts, length));
  return Math.min(apart, Math.floor(cells / length));
}

/** Two in each of three rows and three columns. With room for more, the places have no cell in common. */
const MOST_ROUND_A_CELL = 12;

function shareBetweenPlaces(grid: Grid, length: number): Finding {
  const count = grid.left[length]!;
  const most = Math.max(count, MOST_ROUND_A_CELL);
  let room = 0;
  let lines = 0;
  for (let rest = grid.lines; rest && room <= most; rest &= rest - 1) {
    const capacity = capacityOf(grid, length, lowest(rest));
    room += capacity;
    if (capacity) lines |= rest & -rest;
  }
  if (room > most) return undefined;
  if (room < count) return noRoom(grid, length);

  const placesOf = (slots: Slot[]): Place[] => slots.map((slot) => grid.placeOf(slot));
  const slots = grid.slotsOf(length);
  if (markShared(grid, slots))
    return { technique: 'shared-by-places', length, places: placesOf(slots) };
  if (room > count) return undefined;
  for (const line of positionsIn(lines)) {
    const inLine = grid.slotsOf(length, 1 << line);
    if (capacityOf(grid, length, line) === 1 && markShared(grid, inLine)) {
      const places = placesOf(inLine);
      return { technique: 'shared-in-line', length, count, line: describeLine(line), places };
    }
  }
  return undefined;
}

function keepCellsFromStarving(grid: Grid, line: number): Finding {
  const cells = grid.open[line]!;
  const need = grid.need[line]!;
  if (need < 1 || countBits(cells) - need !== 1) return undefined;
  if (!grid.waterAlongside(line, (cells << 1) & (cells >> 1))) return undefined;
  return { technique: 'cell-starves-line', line: describeLine(line), need, open: need + 1 };
}

/** Rules out each place that would put water on more of a line's open cells than it can spare. */
function ruleOutGreedy(grid: Grid, line: number, length: number, spare: number): boolean {
  const cells = grid.open[line]!;
  const before = grid.ruledOut.length;
  for (let near = line - 1; near <= line + 1; near++)
    for (let rest = grid.starts[length * LINE_COUNT + near]!; rest; rest &= rest - 1) {
      const ship = span(lowest(rest), length);
      const lost = widened(ship) & (near === line ? ~ship : -1);
      if (countBits(lost & cells) > spare) grid.ruleOut(slotAt(length, near, lowest(rest)));
    }

  // A ship that crosses the line, or ends next to it, takes at most three cells from it.
  const reach = span(indexOf(line), length + 2) >> length;
  for (let rest = spare < 3 ? widened(cells) & 0x7fff : 0; rest; rest &= rest - 1) {
    const across = firstAcross(line) + lowest(rest);
    const near = widened(rest & -rest) & cells;
    if (countBits(near) <= spare) continue;
    for (
      let starts = grid.starts[length * LINE_COUNT + across]! & reach;
      starts;
      starts &= starts - 1
    ) {
      const slot = slotAt(length, across, lowest(starts));
      if (countBits(near & ~grid.coveredIn(slot, line)) > spare) grid.ruleOut(slot);
    }
  }
  return grid.ruledOut.length > before;
}

function keepShipsFromStarving(grid: Grid, line: number): Finding {
  const need = grid.need[line]!;
  const open = countBits(grid.open[line]!);
  if (need < 1) return undefined;
  for (let length = grid.longest; length > 0 && length + 2 > open - need; length--) {
    if (!grid.left[length] || !ruleOutGreedy(grid, line, length, open - need)) continue;
    // The shorter ships are still to be looked at.
    grid.changed |= 1 << line;
    return { technique: 'ship-starves-line', line: describeLine(line), need, open, length };
  }
  return undefined;
}

const axesWithoutNumbers: Rule['scope'] = (grid, _, foci) => {
  let count = 0;
  if (grid.lines & ~grid.numbered & ROWS) foci[count++] = FIRST_ROW;
  if (grid.lines & ~grid.numbered & ~ROWS) foci[count++] = FIRST_COLUMN;
  return count;
};

function countFleet(grid: Grid, first: number): Finding {
  const { axis } = describeLine(first);
  const lines = positionsIn(grid.lines & (isRow(first) ? ROWS : ~ROWS));
  const unnumbered = lines.filter((line) => !((grid.numbered >> line) & 1));
  const taken = lines.map((line) =>
    unnumbered.includes(line) ? countBits(grid.ship[line]!) : grid.numbers[line]!,
  );
  const need = totalOf(grid.puzzle.fleet) - totalOf(taken);
  const open = totalOf(unnumbered.map((line) => countBits(grid.open[line]!)));
  if (need < 0 || need > open) return { contradiction: 'fleet-total', axis };
  if (open === 0 || (need > 0 && need < open)) return undefined;
  for (const line of unnumbered) grid.mark(line, -1, need === 0 ? 'water' : 'ship');
  return { technique: 'fleet-total', axis, need };
}

/** These mark cells, so each makes a hint of one step. */
export const HARD_RULES: readonly Rule[] = [
  { usesFleet: false, scope: axesWithoutNumbers, apply: countFleet },
  { usesFleet: false, scope: numberedLines, apply: keepCellsFromStarving },
  { usesFleet: true, scope: unfinishedCells, apply: shareThroughCell },
  { usesFleet: true, scope: lengths, apply: shareBetweenPlaces },
];

/** Also Hard. It only rules out places, so it may take several steps to reach a cell. */
export const RULING_OUT: Rule = {
  usesFleet: true,
  scope: numberedLines,
  apply: keepShipsFromStarving,
};
