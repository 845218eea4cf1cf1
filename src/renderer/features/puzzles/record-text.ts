// Words for puzzles that are begun or solved. The title loads this.
import type { DailyPuzzle, SavedPuzzle } from '../../../contract/puzzles';
import type { PuzzleGrade } from '../../../core/puzzles/puzzle';
import { dayName, duration } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { gradeName, sizeName } from '../puzzle/puzzle-text';

export const kindText = (grade: PuzzleGrade | null, width: number, height = width): string =>
  `${sizeName(width, height)} · ${gradeName(grade)}`;

export const originText = ({ origin, date }: Pick<SavedPuzzle, 'origin' | 'date'>): string =>
  translate('puzzles.origin', { origin, date: date ? dayName(date) : '' });

export const solvedText = ({ playMs, hints }: Pick<SavedPuzzle, 'playMs' | 'hints'>): string =>
  translate('puzzles.solved-in', { time: duration(playMs), hinted: hints > 0 });

export const soFarText = (playMs: number): string =>
  translate('puzzles.so-far', { time: duration(playMs) });

/** Nothing if it is not begun. */
export const attemptText = ({ attempt }: DailyPuzzle): string | null =>
  attempt && (attempt.solved ? solvedText(attempt) : soFarText(attempt.playMs));
