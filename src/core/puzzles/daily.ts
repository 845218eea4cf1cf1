import type { PuzzleGrade, PuzzleSize } from './puzzle';

export interface PuzzleKind {
  readonly size: PuzzleSize;
  readonly grade: PuzzleGrade;
}

/** From Monday to Sunday. */
export const WEEK_OF_PUZZLES: readonly PuzzleKind[] = [
  { size: 6, grade: 'easy' },
  { size: 8, grade: 'easy' },
  { size: 8, grade: 'medium' },
  { size: 10, grade: 'medium' },
  { size: 10, grade: 'hard' },
  { size: 10, grade: 'expert' },
  { size: 12, grade: 'expert' },
];

/** Monday is 0. This is Zeller's congruence, in which a year starts in March. */
function weekdayOf(date: string): number {
  const [calendarYear = 0, calendarMonth = 0, day = 0] = date.split('-').map(Number);
  const year = calendarYear - Number(calendarMonth < 3);
  const month = calendarMonth < 3 ? calendarMonth + 12 : calendarMonth;
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return (day + Math.floor((13 * (month + 1)) / 5) + year + leapDays + 5) % 7;
}

/** What to ask `makePuzzle` for on a date, such as 2026-12-31. It is the same for everyone, in every version. */
export const dailyPuzzleOf = (date: string): PuzzleKind & { readonly seed: number } => ({
  ...WEEK_OF_PUZZLES[weekdayOf(date)]!,
  seed: Number(date.replaceAll('-', '')),
});
