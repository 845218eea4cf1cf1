import {
  allPlacements,
  cellsOf,
  columnOf,
  isOnEdge,
  marginOf,
  rowOf,
  type Cell,
  type Placement,
} from './grid';

/** Some cells of one line, a bit each. A board's lines are its rows and then its columns. */
export interface Strip {
  readonly line: number;
  readonly bits: number;
}

/** A place for a ship. Its own strip is the row or column that it lies along. */
export interface Berth extends Placement, Strip {
  readonly cells: readonly Cell[];
  /** How far along its line it begins. */
  readonly start: number;
  /** Its first and last row and column. */
  readonly box: Readonly<Record<'top' | 'bottom' | 'left' | 'right', number>>;
  /** How many of its cells lie on the board's outer ring. */
  readonly edgeCells: number;
  /** Its cells, in every line that holds one. */
  readonly hull: readonly Strip[];
  /** The same with the cells that touch it. */
  readonly hullAndMargin: readonly Strip[];
}

/** For each line of the board, the bits of those `cells` that lie in it. */
export function linesOf(size: number, cells: readonly Cell[]): Int32Array {
  const lines = new Int32Array(2 * size);
  for (const cell of cells) {
    lines[rowOf(size, cell)]! |= 1 << columnOf(size, cell);
    lines[size + columnOf(size, cell)]! |= 1 << rowOf(size, cell);
  }
  return lines;
}

const stripsOf = (size: number, cells: readonly Cell[]): Strip[] =>
  Array.from(linesOf(size, cells), (bits, line) => ({ line, bits })).filter(({ bits }) => bits);

function berthAt(size: number, placement: Placement, length: number): Berth {
  const { cell, direction } = placement;
  const cells = cellsOf(size, placement, length);
  const margin = marginOf(size, cells);
  const start = direction === 'across' ? columnOf(size, cell) : rowOf(size, cell);
  return {
    line: direction === 'across' ? rowOf(size, cell) : size + columnOf(size, cell),
    bits: ((1 << length) - 1) << start,
    cell,
    direction,
    cells,
    start,
    box: {
      top: rowOf(size, cell),
      bottom: rowOf(size, cells.at(-1)!),
      left: columnOf(size, cell),
      right: columnOf(size, cells.at(-1)!),
    },
    edgeCells: cells.filter((own) => isOnEdge(size, own)).length,
    hull: stripsOf(size, cells),
    hullAndMargin: stripsOf(size, [...cells, ...margin]),
  };
}

const known = new Map<string, readonly Berth[]>();

/** Every berth on an empty board. Equal berths are always the same object. */
export function allBerths(size: number, length: number): readonly Berth[] {
  const key = `${size} ${length}`;
  const berths =
    known.get(key) ??
    allPlacements(size, length).map((placement) => berthAt(size, placement, length));
  known.set(key, berths);
  return berths;
}
