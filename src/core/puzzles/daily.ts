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

/** What to ask `makePuzzle` for on a date, such as 2026-12-31. It is the same for everyone, in every version. */
export const dailyPuzzleOf = (date: string): PuzzleKind & { readonly seed: number } => ({
  ...WEEK_OF_PUZZLES[(new Date(date).getUTCDay() + 6) % 7]!,
  seed: Number(date.replaceAll('-', '')),
});
