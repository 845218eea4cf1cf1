import { expect, test } from 'vitest';
import { answerPuzzleLine } from './puzzle-protocol';

const solve = (puzzle: string) => JSON.parse(answerPuzzleLine(`solve ${puzzle}`) ?? '');
const BLANK = '...../...../...../...../.....';

test('solve gives the grid, the grade, and steps that decide each open cell once', () => {
  const { steps, ...answer } = solve(
    '3,2,2,1,1,1 4,0,3,2,0,1 3,1,2,1,1,2 .#..../....../....<./....../....../......',
  );
  expect(answer).toEqual({
    solutions: 1,
    grid: '<#>~~o/~~~~~~/^~~~<>/v~o~~~/~~~~~~/~~~o~~',
    grade: 'medium',
  });
  const decided = steps.flatMap(({ ship, water }) => [...ship, ...water]);
  expect([...decided, 1, 16].sort((a, b) => a - b)).toEqual([...Array(36).keys()]);
});

test.each([
  [`1,1 1,0,1,0,0 1,0,1,0,0 ${BLANK}`, 2],
  [`1,1 1,1,0,0,0 1,1,0,0,0 ${BLANK}`, 0],
  [`1,1 1,0,2,0,0 1,0,1,0,0 ${BLANK}`, 0],
])('%s has %i solutions', (puzzle, solutions) => {
  expect(solve(puzzle)).toEqual({ solutions, grid: null, grade: null, steps: [] });
});

test('make gives a puzzle of that grade, the same for the same seed', () => {
  const made = answerPuzzleLine('make 8 hard 42') ?? '';
  expect(solve(made)).toMatchObject({ solutions: 1, grade: 'hard' });
  expect(answerPuzzleLine('  MAKE 8  Hard 42\r')).toBe(made);
  expect(answerPuzzleLine('make 8 hard 12345678901234567890')).not.toBe(made);
});

test.each([
  ['make 7 easy 1', 'Say make 6|8|10|12'],
  ['make 6 easy', 'Say make'],
  ['solve 1,2', 'A puzzle is a fleet'],
  ['hello', 'The commands are'],
])('%s is refused', (line, message) => {
  expect(() => answerPuzzleLine(line)).toThrow(message);
});
