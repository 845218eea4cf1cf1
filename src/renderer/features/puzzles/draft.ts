// A puzzle as it is being entered. It is kept at the largest size, so a smaller grid hides lines and loses none.
import type { PuzzleDraft } from '../../../contract/settings';
import { checkPuzzle } from '../../../core/puzzles/check';
import { lineLabel } from '../../../core/puzzles/labels';
import {
  heightOf,
  linesOf,
  PUZZLE_FLEETS,
  PUZZLE_LIMITS,
  PUZZLE_SIZES,
  widthOf,
  type Given,
  type Line,
  type Puzzle,
} from '../../../core/puzzles/puzzle';
import type { Refusal } from '../../../core/result';
import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';

const { maxSide, maxLength } = PUZZLE_LIMITS;

export type Draft = PuzzleDraft;

const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

export const BLANK_DRAFT: Draft = {
  width: 10,
  height: 10,
  fleet: null,
  numbers: { row: times(maxSide, () => ''), column: times(maxSide, () => '') },
  givens: times(maxSide, () => times(maxSide, () => null)),
};

export const isBlank = ({ numbers, givens }: Draft): boolean =>
  ![numbers.row, numbers.column, ...givens].flat().some(Boolean);

export function usualFleet({ width, height }: Draft): readonly number[] {
  const size = PUZZLE_SIZES.findLast((size) => size <= Math.min(width, height));
  return PUZZLE_FLEETS[size ?? PUZZLE_SIZES[0]];
}

export function puzzleOf(draft: Draft): Puzzle {
  const { width, height, numbers, givens } = draft;
  const read = (typed: string): number | null => (/\d/.test(typed) ? Number(typed) : null);
  return {
    fleet: draft.fleet ?? usualFleet(draft),
    rows: numbers.row.slice(0, height).map(read),
    columns: numbers.column.slice(0, width).map(read),
    givens: givens.slice(0, height).flatMap((row) => row.slice(0, width)),
  };
}

export function draftOf(puzzle: Puzzle): Draft {
  const [width, height] = [widthOf(puzzle), heightOf(puzzle)];
  const boxes = (numbers: Puzzle['rows']): string[] =>
    times(maxSide, (index) => (index < numbers.length ? String(numbers[index] ?? '?') : ''));
  const givenAt = (row: number, column: number): Given | null =>
    column < width ? (puzzle.givens[row * width + column] ?? null) : null;
  return {
    width,
    height,
    fleet: puzzle.fleet,
    numbers: { row: boxes(puzzle.rows), column: boxes(puzzle.columns) },
    givens: times(maxSide, (row) => times(maxSide, (column) => givenAt(row, column))),
  };
}

export function withShips(draft: Draft, length: number, count: number): Draft {
  const others = puzzleOf(draft).fleet.filter((other) => other !== length);
  return { ...draft, fleet: [...others, ...times(count, () => length)].sort((a, b) => b - a) };
}

export function withGiven(draft: Draft, cell: Cell, given: Given | null): Draft {
  const [row, column] = [rowOf(draft.width, cell), columnOf(draft.width, cell)];
  const givens = draft.givens.map((cells, at) => (at === row ? cells.with(column, given) : cells));
  return { ...draft, givens };
}

function withNumber(draft: Draft, { axis, index }: Line, typed: string): Draft {
  const numbers = { ...draft.numbers, [axis]: draft.numbers[axis].with(index, typed) };
  return { ...draft, numbers };
}

/** The id of the box for a line's number. */
export const boxOf = ({ axis, index }: Line): string => `number-of-${axis}-${index}`;

/** The line that many places on, in the order of entry: the rows, and then the columns. */
export function lineAfter(draft: Draft, from: Line, places: number): Line | undefined {
  const lines = linesOf(puzzleOf(draft));
  return lines[(from.axis === 'row' ? 0 : draft.height) + from.index + places];
}

/** Ships do not touch, so a line has water after each of the longest. */
export const mostShipCellsIn = (cells: number): number =>
  cells - Math.floor(cells / (maxLength + 1));

export interface Typing {
  readonly draft: Draft;
  /** Where the caret belongs. */
  readonly line: Line;
  /** That line was reached by a separator, so the next key replaces its number. */
  readonly replacing: boolean;
}

/**
 * Takes what a line's box now holds. A digit that would make the number too large for the line
 * goes to the next, so numbers can be typed or pasted in a run, with or without separators.
 */
export function typeNumbers(draft: Draft, line: Line, typed: string): Typing {
  if (typed === '') return { draft: withNumber(draft, line, ''), line, replacing: false };
  let number = '';
  for (const key of typed.normalize('NFKC')) {
    const isSeparator = /[\s,;.、。]/.test(key);
    if (!isSeparator && !/[\d?]/.test(key)) continue;
    const most = mostShipCellsIn(line.axis === 'row' ? draft.width : draft.height);
    const joins = number === '1' && !isSeparator && Number(number + key) <= most;
    if (number !== '' && !joins) {
      const next = lineAfter(draft, line, 1);
      if (!next) break;
      [line, number] = [next, ''];
    }
    if (isSeparator) continue;
    number += key;
    draft = withNumber(draft, line, number);
  }
  return { draft, line, replacing: number === '' };
}

export interface Problem {
  readonly refusal: Refusal;
  /** The line whose number is wrong, if it is one line's fault. */
  readonly line?: Line;
}

export function problemIn(puzzle: Puzzle): Problem | undefined {
  const checked = checkPuzzle(puzzle);
  if (checked.ok) return undefined;
  const label = checked.values && 'line' in checked.values ? checked.values.line : undefined;
  return { refusal: checked, line: linesOf(puzzle).find((line) => lineLabel(line) === label) };
}
