import { expect, test } from 'vitest';
import { dailyPuzzleOf, WEEK_OF_PUZZLES } from './daily';
import { makePuzzle } from './make';
import { PUZZLE_FLEETS, PUZZLE_GRADES, PUZZLE_SIZES } from './puzzle';
import { findSolutions } from './search';
import { explain } from './solve';
import { bruteForce } from './testing';
import { formatPuzzle } from './text';

test.each(PUZZLE_SIZES.flatMap((size) => PUZZLE_GRADES.map((grade) => [size, grade] as const)))(
  'a made puzzle of size %i has one solution, and is truly %s',
  (size, grade) => {
    const puzzles = [0, 1, 2].map((seed) => makePuzzle(size, grade, seed));
    expect(new Set(puzzles.map(formatPuzzle)).size).toBe(3);
    for (const puzzle of puzzles) {
      expect(puzzle.fleet).toEqual(PUZZLE_FLEETS[size]);
      const solutions = size === 6 ? bruteForce(puzzle) : findSolutions(puzzle);
      expect(solutions).toHaveLength(1);
      expect(explain(puzzle, solutions[0]).grade).toBe(grade);
    }
  },
);

// Players compare their times for a date, whatever version they have. Never change these.
test.each([
  ['2026-12-28', '3,2,2,1,1,1 1,2,0,3,1,3 3,0,1,2,3,1 ....../..o.../....../....../....../....~.'],
  [
    '2026-12-29',
    '4,3,3,2,2,2,1,1,1,1 1,3,3,2,3,2,2,4 4,0,6,0,2,3,0,5 ....o.../......../..v...../......../v......./......../.......#/....o...',
  ],
  [
    '2026-12-30',
    '4,3,3,2,2,2,1,1,1,1 1,3,3,2,3,2,3,3 6,0,5,0,5,0,2,2 ......../......../......../#...v.../......../......../....^..o/........',
  ],
  [
    '2026-12-31',
    '4,3,3,2,2,2,1,1,1,1 1,2,2,2,0,2,3,2,1,5 6,0,3,1,1,3,0,3,1,2 .....~..../........../^.v......./........../........../.......^../^....~...~/........../........../....#.....',
  ],
  [
    '2027-01-01',
    '4,3,3,2,2,2,1,1,1,1 3,2,1,3,0,2,1,3,1,4 1,2,1,4,1,4,3,1,2,1 ...o....../.>......../........../..<.>...../........../.....^..../........../.o...v..../........../..........',
  ],
  [
    '2027-01-02',
    '4,3,3,2,2,2,1,1,1,1 4,0,3,3,2,1,0,0,6,1 1,5,0,4,2,2,1,2,1,2 ........../........../.....o.o../........../.#......../........../........../........../........#./..........',
  ],
  [
    '2027-01-03',
    '5,4,4,3,3,3,2,2,2,2,1,1,1,1,1 1,3,5,5,3,0,3,5,1,6,1,2 4,1,2,6,1,4,2,6,2,0,5,2 ............/............/............/............/............/............/......>...../.<........../............/............/...........o/..o.........',
  ],
])('the daily puzzle of %s stays the same', (date, text) => {
  const { size, grade, seed } = dailyPuzzleOf(date);
  expect(formatPuzzle(makePuzzle(size, grade, seed))).toBe(text);
});

test('each day of four years has its weekday’s size and grade', () => {
  for (let day = 0; day < 1461; day++) {
    const date = new Date(Date.UTC(2026, 0, 1 + day));
    const kind = WEEK_OF_PUZZLES[(date.getUTCDay() + 6) % 7];
    expect(dailyPuzzleOf(date.toISOString().slice(0, 10))).toMatchObject(kind);
  }
});
