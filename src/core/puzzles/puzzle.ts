// Solitaire Battleships: a known fleet on a grid, a number for each line, and a few given cells.
import { columnOf, rowOf, type Cell } from '../rules/grid';

/** What a cell of a solution holds. The four ends are named by the side of the ship that they are on. */
export const PIECES = ['water', 'boat', 'left', 'right', 'top', 'bottom', 'middle'] as const;
export type Piece = (typeof PIECES)[number];
export type End = Exclude<Piece, 'water' | 'boat' | 'middle'>;

/** `ship` is any part of a ship. */
export type Given = Piece | 'ship';

/** A cell is row × width + column. */
export interface Puzzle {
  /** The ships' lengths, longest first. */
  readonly fleet: readonly number[];
  /** How many ship cells each line has, or null where that is not given. */
  readonly rows: readonly (number | null)[];
  readonly columns: readonly (number | null)[];
  readonly givens: readonly (Given | null)[];
}

export type Solution = readonly Piece[];

/** The cells of one ship, from its top or left end. */
export type Place = readonly Cell[];

export const AXES = ['row', 'column'] as const;
export type Axis = (typeof AXES)[number];

export interface Line {
  readonly axis: Axis;
  readonly index: number;
}

export const PUZZLE_GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type PuzzleGrade = (typeof PUZZLE_GRADES)[number];

export const PUZZLE_SIZES = [6, 8, 10, 12] as const;
export type PuzzleSize = (typeof PUZZLE_SIZES)[number];

export const PUZZLE_FLEETS: Readonly<Record<PuzzleSize, readonly number[]>> = {
  6: [3, 2, 2, 1, 1, 1],
  8: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  10: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  12: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1],
};

/** For a puzzle that is entered. The solver keeps a line in 15 bits. */
export const PUZZLE_LIMITS = { minSide: 5, maxSide: 15, maxShips: 24, maxLength: 6 } as const;

export type Offset = readonly [down: number, right: number];

export const SIDES: readonly Offset[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

export const CORNERS: readonly Offset[] = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/** The way from each end to the rest of its ship. */
export const INWARD: Readonly<Record<End, Offset>> = {
  left: [0, 1],
  right: [0, -1],
  top: [1, 0],
  bottom: [-1, 0],
};

export const isEnd = (given: Given | null | undefined): given is End => !!given && given in INWARD;

export const widthOf = ({ columns }: Puzzle): number => columns.length;
export const heightOf = ({ rows }: Puzzle): number => rows.length;

/** The cell at that offset, unless it is off the grid. */
export function neighbour(puzzle: Puzzle, cell: Cell, [down, right]: Offset): Cell | undefined {
  const width = widthOf(puzzle);
  const row = rowOf(width, cell) + down;
  const column = columnOf(width, cell) + right;
  const inside = row >= 0 && row < heightOf(puzzle) && column >= 0 && column < width;
  return inside ? row * width + column : undefined;
}

export const numbersOf = (puzzle: Puzzle, axis: Axis): Puzzle['rows'] =>
  axis === 'row' ? puzzle.rows : puzzle.columns;

export const numberOf = (puzzle: Puzzle, { axis, index }: Line): number | null =>
  numbersOf(puzzle, axis)[index] ?? null;

/** The rows, and then the columns. */
export const linesOf = (puzzle: Puzzle): Line[] =>
  AXES.flatMap((axis) => numbersOf(puzzle, axis).map((_, index) => ({ axis, index })));

export function cellsOfLine(puzzle: Puzzle, { axis, index }: Line): Cell[] {
  const width = widthOf(puzzle);
  return axis === 'row'
    ? puzzle.columns.map((_, column) => index * width + column)
    : puzzle.rows.map((_, row) => row * width + index);
}

/** The piece that each cell is, when ships lie on the cells that `isShip` accepts. */
export function piecesOf(puzzle: Puzzle, isShip: (cell: Cell) => boolean): Solution {
  return puzzle.givens.map((_, cell) => {
    if (!isShip(cell)) return 'water';
    const [above, left, right, below] = SIDES.map((side) => {
      const near = neighbour(puzzle, cell, side);
      return near !== undefined && isShip(near);
    });
    if ((left && right) || (above && below)) return 'middle';
    if (left || right) return left ? 'right' : 'left';
    if (above || below) return above ? 'bottom' : 'top';
    return 'boat';
  });
}
