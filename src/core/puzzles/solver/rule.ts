import type { Contradiction, Deduction } from '../steps';
import type { Grid } from './grid';
import { FIRST_COLUMN, lowest, ROWS } from './lines';

export type Finding = Deduction | Contradiction | undefined;

/** One technique, or two that are looked for together. Its focus is a line, a cell or a ship's length. */
export interface Rule {
  /** It works from the ships that are left and their places, so the grid must be surveyed first. */
  readonly usesFleet: boolean;
  /** Writes each focus that a change to `lines` could bear on into `foci`, and returns how many. */
  readonly scope: (grid: Grid, lines: number, foci: Int32Array) => number;
  /** Marks what follows, and says why. */
  readonly apply: (grid: Grid, focus: number) => Finding;
}

function eachOf(lines: number, foci: Int32Array): number {
  let count = 0;
  for (let rest = lines; rest; rest &= rest - 1) foci[count++] = lowest(rest);
  return count;
}

export const numberedLines: Rule['scope'] = (grid, lines, foci) =>
  eachOf(lines & grid.numbered, foci);

/** A changed column bears on every row. */
export const rows: Rule['scope'] = (grid, lines, foci) =>
  eachOf((lines & ~ROWS ? grid.lines : lines) & ROWS, foci);

function eachShipCell(grid: Grid, lines: number, foci: Int32Array, unfinished: boolean): number {
  let count = 0;
  for (let rest = grid.lines & ROWS; rest; rest &= rest - 1) {
    const row = lowest(rest);
    const changed = (lines >> row) & 1 ? -1 : lines >>> FIRST_COLUMN;
    const ships = grid.ship[row]! & (unfinished ? ~grid.finished[row]! : -1);
    for (let cells = ships & changed; cells; cells &= cells - 1)
      foci[count++] = grid.cellAt(row, lowest(cells));
  }
  return count;
}

export const shipCells: Rule['scope'] = (grid, lines, foci) =>
  eachShipCell(grid, lines, foci, false);

export const unfinishedCells: Rule['scope'] = (grid, lines, foci) =>
  eachShipCell(grid, lines, foci, true);

/** Of the ships that are left, longest first. */
export const lengths: Rule['scope'] = (grid, _, foci) => {
  let count = 0;
  for (let length = grid.longest; length > 0; length--)
    if (grid.left[length]) foci[count++] = length;
  return count;
};
