import type { Random } from '../random';
import { allCells, cellsOf, DIRECTIONS, fits, marginOf, type Cell } from '../rules/grid';
import { cellsOfLine, piecesOf, type Axis, type Puzzle, type Solution } from './puzzle';

export interface HiddenFleet {
  /** With every number, and no given cell. */
  readonly bare: Puzzle;
  readonly solution: Solution;
}

/** Null if the ships placed first leave no room for the others. */
function placeShips(size: number, fleet: readonly number[], random: Random): Set<Cell> | null {
  const ships = new Set<Cell>();
  const taken = new Set<Cell>();
  for (const length of fleet) {
    let cells: Cell[] | undefined;
    for (let tries = 0; !cells; tries++) {
      if (tries === size * size * 2) return null;
      const placement = { cell: random.below(size * size), direction: random.pick(DIRECTIONS) };
      const place = fits(size, placement, length) ? cellsOf(size, placement, length) : undefined;
      if (place?.every((cell) => !taken.has(cell))) cells = place;
    }
    for (const cell of cells) ships.add(cell);
    for (const cell of [...cells, ...marginOf(size, cells)]) taken.add(cell);
  }
  return ships;
}

/** The fleet must fit. Daily puzzles depend on every number drawn here, so this is not the battle's shuffle. */
export function hideFleet(size: number, fleet: readonly number[], random: Random): HiddenFleet {
  let ships: Set<Cell> | null = null;
  while (!ships) ships = placeShips(size, fleet, random);
  const isShip = (cell: Cell): boolean => ships.has(cell);
  const zeros = Array<number>(size).fill(0);
  const blank = { fleet, rows: zeros, columns: zeros, givens: allCells(size).map(() => null) };
  const count = (axis: Axis): number[] =>
    zeros.map((_, index) => cellsOfLine(blank, { axis, index }).filter(isShip).length);
  return {
    bare: { ...blank, rows: count('row'), columns: count('column') },
    solution: piecesOf(blank, isShip),
  };
}

export const withCellsGiven = (
  { bare, solution }: HiddenFleet,
  cells: readonly Cell[],
): Puzzle => ({
  ...bare,
  givens: solution.map((piece, cell) => (cells.includes(cell) ? piece : null)),
});
