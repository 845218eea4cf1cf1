/** A cell's index on a square board, counted row by row from the top left. */
export type Cell = number;

export const DIRECTIONS = ['across', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Where a ship lies: its top or left cell, and the way it runs from there. */
export interface Placement {
  readonly cell: Cell;
  readonly direction: Direction;
}

export const rowOf = (size: number, cell: Cell): number => Math.floor(cell / size);
export const columnOf = (size: number, cell: Cell): number => cell % size;

export const allCells = (size: number): Cell[] =>
  Array.from({ length: size * size }, (_, cell) => cell);

export const isCell = (size: number, cell: Cell): boolean =>
  Number.isInteger(cell) && cell >= 0 && cell < size * size;

export const isOnEdge = (size: number, cell: Cell): boolean =>
  [rowOf(size, cell), columnOf(size, cell)].some((line) => line === 0 || line === size - 1);

/** The cell so many rows down and columns right, unless that is off the board. */
export function offset(size: number, cell: Cell, down: number, right: number): Cell | undefined {
  const row = rowOf(size, cell) + down;
  const column = columnOf(size, cell) + right;
  return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : undefined;
}

export function fits(size: number, { cell, direction }: Placement, length: number): boolean {
  const start = direction === 'across' ? columnOf(size, cell) : rowOf(size, cell);
  return isCell(size, cell) && start + length <= size;
}

/** The cells of a placement that fits, from its top or left end. */
export function cellsOf(size: number, { cell, direction }: Placement, length: number): Cell[] {
  const step = direction === 'across' ? 1 : size;
  const cells: Cell[] = [];
  for (let index = 0; index < length; index++) cells.push(cell + index * step);
  return cells;
}

/** Every distinct place for a ship on an empty board. A one-cell ship always lies across. */
export function allPlacements(size: number, length: number): Placement[] {
  const directions = length === 1 ? DIRECTIONS.slice(0, 1) : DIRECTIONS;
  return directions
    .flatMap((direction) => allCells(size).map((cell) => ({ cell, direction })))
    .filter((placement) => fits(size, placement, length));
}

/** Every distinct place for a ship that covers `cell`. */
export function placementsThrough(size: number, cell: Cell, length: number): Placement[] {
  const found: Placement[] = [];
  for (let back = 0; back < length; back++) {
    const left = offset(size, cell, 0, -back);
    const top = offset(size, cell, -back, 0);
    if (left !== undefined) found.push({ cell: left, direction: 'across' });
    if (top !== undefined && length > 1) found.push({ cell: top, direction: 'down' });
  }
  return found.filter((placement) => fits(size, placement, length));
}

/** The cells that share a side with `cell`. */
export const neighboursOf = (size: number, cell: Cell): Cell[] =>
  [
    offset(size, cell, -1, 0),
    offset(size, cell, 0, -1),
    offset(size, cell, 0, 1),
    offset(size, cell, 1, 0),
  ].filter((near) => near !== undefined);

/** How far apart two cells are, along the rows and columns. */
export const stepsBetween = (size: number, a: Cell, b: Cell): number =>
  Math.abs(rowOf(size, a) - rowOf(size, b)) + Math.abs(columnOf(size, a) - columnOf(size, b));

/** The cells that touch `cells`, corners included. */
export function marginOf(size: number, cells: readonly Cell[]): Cell[] {
  const margin = new Set<Cell>();
  for (const cell of cells)
    for (let down = -1; down <= 1; down++)
      for (let right = -1; right <= 1; right++) {
        const near = offset(size, cell, down, right);
        if (near !== undefined && !cells.includes(near)) margin.add(near);
      }
  return [...margin];
}

/**
 * Where a cell goes when the board is turned or mirrored. The three bits of `symmetry` say whether to
 * flip the rows, to flip the columns, and to swap the two.
 */
export function transformCell(size: number, symmetry: number, cell: Cell): Cell {
  const row = symmetry & 1 ? size - 1 - rowOf(size, cell) : rowOf(size, cell);
  const column = symmetry & 2 ? size - 1 - columnOf(size, cell) : columnOf(size, cell);
  return symmetry & 4 ? column * size + row : row * size + column;
}

/** The first and last cells of the row or column through `cell`. */
export function laneEnds(size: number, cell: Cell, direction: Direction): [Cell, Cell] {
  const across = direction === 'across';
  const first = across ? rowOf(size, cell) * size : columnOf(size, cell);
  return [first, first + (size - 1) * (across ? 1 : size)];
}
