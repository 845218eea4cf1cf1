import type { SavedPuzzle } from '../../../contract/puzzles';
import { cellLabel, lineLabel } from '../../../core/puzzles/labels';
import {
  heightOf,
  PUZZLE_GRADES,
  widthOf,
  type Given,
  type Puzzle,
  type PuzzleGrade,
} from '../../../core/puzzles/puzzle';
import type { LineReading, Reading } from '../../../core/puzzles/reading';
import type { Cell } from '../../../core/rules/grid';
import { dayName, duration } from '../../../locales/format';
import { translate } from '../../../locales/translate';

export const gradeName = (grade: PuzzleGrade | null): string =>
  translate(`puzzle.grade.${grade ?? 'none'}`);

export const sizeName = (width: number, height: number): string => `${width}×${height}`;

/** Such as "8×8 · Easy". */
export const kindName = ({ puzzle, grade }: Pick<SavedPuzzle, 'puzzle' | 'grade'>): string =>
  `${sizeName(widthOf(puzzle), heightOf(puzzle))} · ${gradeName(grade)}`;

/** In lower case. Null is a blank cell. */
export const pieceName = (piece: Given | null): string =>
  translate(`puzzle.piece.${piece ?? 'blank'}`);

/** What a screen reader says of a cell. */
export const cellText = (puzzle: Puzzle, { shapes, broken }: Reading, cell: Cell): string =>
  translate('puzzle.cell', {
    cell: cellLabel(puzzle, cell),
    piece: pieceName(shapes[cell] ?? null),
    given: Boolean(puzzle.givens[cell]),
    broken: broken.some(({ cells }) => cells.includes(cell)),
  });

/** A line's number, and how the line stands. */
export function lineText(reading: LineReading): string {
  const { axis, number, ships, blanks, state } = reading;
  const line = translate('puzzle.line.name', { axis, label: lineLabel(reading) });
  return number === null
    ? translate('puzzle.line.unnumbered', { line, ships, blanks })
    : translate(`puzzle.line.${state}`, { line, number, ships, blanks });
}

/** A solved daily puzzle's result. The squares show its grade, so no cell is given away. */
export function shareText(saved: SavedPuzzle, streak: number | null): string {
  const { date, grade, playMs, hints } = saved;
  const level = PUZZLE_GRADES.indexOf(grade ?? 'expert');
  const squares = PUZZLE_GRADES.map((_, index) => (index <= level ? '🟦' : '⬜')).join('');
  return [
    date && translate('puzzle.share.title', { date: dayName(date) }),
    `${squares} ${kindName(saved)}`,
    translate('puzzle.share.score', { time: duration(playMs), hints }),
    streak && translate('daily.streak', { days: streak }),
  ]
    .filter(Boolean)
    .join('\n');
}

/** Such as "4:05" or "1:04:05". It rounds as `duration` does, so that the two agree. */
export function clockText(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0'))
    .join(':');
}
