// Turns what the techniques do to a grid into steps.
import type { Cell } from '../../rules/grid';
import { cellsOfLine, linesOf, numberOf, type Axis, type Puzzle } from '../puzzle';
import type { Contradiction, Decided, Deduction, Step, Supposition } from '../steps';
import type { Grid } from './grid';
import { lowest, ROWS } from './lines';

const unnumberedCells = (puzzle: Puzzle, axis: Axis): Cell[] =>
  linesOf(puzzle)
    .filter((line) => line.axis === axis && numberOf(puzzle, line) === null)
    .flatMap((line) => cellsOfLine(puzzle, line));

/** The cells that a reason is about: its line, or else the most particular thing that it names. */
export function basisOf(
  puzzle: Puzzle,
  reason: Deduction | Supposition | Contradiction,
): readonly Cell[] {
  if ('line' in reason) return cellsOfLine(puzzle, reason.line);
  if ('cell' in reason) return [reason.cell];
  if ('run' in reason) return reason.run;
  if ('cells' in reason) return reason.cells;
  if ('place' in reason) return reason.place;
  if ('places' in reason) return [...new Set(reason.places.flat())];
  return unnumberedCells(puzzle, reason.axis);
}

export class Recorder {
  readonly #open: Int32Array;

  constructor(private readonly grid: Grid) {
    this.#open = grid.open.slice();
    grid.ruledOut = [];
  }

  /** The cells marked since the last call. */
  decided(): Decided {
    const { grid } = this;
    const ship: Cell[] = [];
    const water: Cell[] = [];
    for (let rest = grid.lines & ROWS; rest; rest &= rest - 1) {
      const row = lowest(rest);
      for (let cells = this.#open[row]! & ~grid.open[row]!; cells; cells &= cells - 1)
        (grid.ship[row]! & cells & -cells ? ship : water).push(grid.cellAt(row, lowest(cells)));
      this.#open[row] = grid.open[row]!;
    }
    return { ship, water };
  }

  step<Reason extends Deduction | Supposition>(reason: Reason): Step<Reason> {
    const { grid } = this;
    const ruledOut = grid.ruledOut.splice(0).map((slot) => grid.placeOf(slot));
    return Object.assign(reason, this.decided(), { basis: basisOf(grid.puzzle, reason), ruledOut });
  }
}
