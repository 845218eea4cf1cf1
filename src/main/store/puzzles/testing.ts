import type { Marking } from '../../../core/puzzles/marks';
import type { Puzzle } from '../../../core/puzzles/puzzle';
import { findSolutions } from '../../../core/puzzles/search';
import { readPuzzle } from '../../../core/puzzles/text';
import { unwrap } from '../../../core/result';
import { newPuzzle, type StoredPuzzle } from './row';

export const TEXT = '3,2,2,1,1,1 4,0,3,2,0,1 3,1,2,1,1,2 .#..../....../....<./....../....../......';
export const PUZZLE = unwrap(readPuzzle(TEXT));

export const marking = (cells: Partial<Marking>): Marking => ({
  kind: 'mark',
  ship: [],
  water: [],
  blank: [],
  joins: false,
  ...cells,
});

export const solving = (puzzle: Puzzle): Marking =>
  marking({
    ship: findSolutions(puzzle)[0].flatMap((piece, cell) => (piece === 'water' ? [] : [cell])),
  });

export const puzzleId = (number: number) =>
  `00000000-0000-4000-8000-2${String(number).padStart(11, '0')}`;

/** A made puzzle, solved in a minute. A higher number was played later. */
export const solvedPuzzle = (number: number, changes: Partial<StoredPuzzle> = {}): StoredPuzzle =>
  newPuzzle({
    id: puzzleId(number),
    puzzle: PUZZLE,
    origin: 'made',
    grade: 'easy',
    startedAt: 1000 + number,
    playMs: 60_000,
    solved: true,
    moves: [solving(PUZZLE)],
    ...changes,
  });

export const solvedDaily = (number: number, date: string, changes: Partial<StoredPuzzle> = {}) =>
  solvedPuzzle(number, { origin: 'daily', date, ...changes });
