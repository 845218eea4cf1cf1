// The solver keeps each row and each column as a bit mask, so every cell is in two masks. Rows are lines
// 1 to 15 and columns 17 to 31: a set of lines is then one integer, and the lines beyond each edge are empty.
import type { Line } from '../puzzle';

export const LINE_COUNT = 33;
export const FIRST_ROW = 1;
export const FIRST_COLUMN = 17;
export const ROWS = 0xfffe;

export const isRow = (line: number): boolean => line < FIRST_COLUMN;

/** Which row or column a line is, which is also its position along each line that crosses it. */
export const indexOf = (line: number): number => (line & 15) - 1;

/** The first of the lines that cross this one. */
export const firstAcross = (line: number): number => (isRow(line) ? FIRST_COLUMN : FIRST_ROW);

export const describeLine = (line: number): Line => ({
  axis: isRow(line) ? 'row' : 'column',
  index: indexOf(line),
});

/** The position of the lowest bit, of a mask that has one. */
export const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask);

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x5555);
  const nibbles = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const bytes = (nibbles + (nibbles >> 4)) & 0x0f0f;
  return (bytes + (bytes >> 8)) & 31;
}

export function positionsIn(mask: number): number[] {
  const positions: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) positions.push(lowest(rest));
  return positions;
}

export const span = (start: number, length: number): number => ((1 << length) - 1) << start;

/** The cells next to those of the mask. */
export const beside = (mask: number): number => (mask << 1) | (mask >> 1);

export const widened = (mask: number): number => mask | beside(mask);

/** The unbroken run of the mask's bits through `position`, which must be one of them. */
export function runThrough(mask: number, position: number): number {
  const start = 32 - Math.clz32(~mask & ((1 << position) - 1));
  return mask & ~(mask + (1 << start)) & (-1 << start);
}

/** The cells covered by ships of this length from these starts. */
export function coveredFrom(starts: number, length: number): number {
  let covered = starts;
  for (let step = 1; step < length; step++) covered |= starts << step;
  return covered;
}
