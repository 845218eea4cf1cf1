import { expect, test } from 'vitest';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { followSteps } from './claims/testing';
import { givenMarks } from './marks';
import { findSolutions } from './search';
import { explain } from './solve';
import { BEYOND_TECHNIQUES, bruteForce, marksOf, oddPuzzle } from './testing';
import { formatGrid, formatPuzzle, readPuzzle } from './text';
import { TUTORIAL_PUZZLE } from './tutorial';

const read = (text: string) => unwrap(readPuzzle(text));

test('the search finds what trying every layout finds, and the steps reach it', () => {
  const random = createRandom(1);
  const counts = new Set<number>();
  for (let round = 0; round < 40; round++) {
    const puzzle = oddPuzzle(random);
    const [all, found] = [bruteForce(puzzle), findSolutions(puzzle)];
    expect(found.length, formatPuzzle(puzzle)).toBe(Math.min(2, all.length));
    expect(new Set(found.map(String)).size).toBe(found.length);
    for (const solution of found) expect(all).toContainEqual(solution);
    counts.add(found.length);
    if (all.length === 1)
      expect(followSteps(puzzle, givenMarks(puzzle), explain(puzzle, all[0]).steps)).toEqual(
        marksOf(all[0]),
      );
  }
  expect([...counts].sort()).toEqual([0, 1, 2]);
});

test('the largest grid is solved to its last row and column', () => {
  const numbers = `${'0,'.repeat(14)}`;
  const blank = Array(15).fill('.'.repeat(15)).join('/');
  const puzzle = read(`6,1 1,${'0,'.repeat(13)}6 ${numbers.slice(12)}0,1,1,1,1,1,2 ${blank}`);
  const [solution, ...others] = findSolutions(puzzle);
  expect(others).toEqual([]);
  const rows = formatGrid(15, solution).split('/');
  expect([rows[0], rows[14]]).toEqual(['~~~~~~~~~~~~~~o', '~~~~~~~~~<####>']);
  expect(explain(puzzle, solution).grade).toBe('easy');
});

test('the tutorial needs only Easy steps', () => {
  const puzzle = read(TUTORIAL_PUZZLE);
  const solutions = bruteForce(puzzle);
  expect(solutions).toHaveLength(1);
  expect(explain(puzzle, solutions[0]).grade).toBe('easy');
});

test('a puzzle beyond the techniques has no grade', () => {
  const puzzle = read(BEYOND_TECHNIQUES);
  const solutions = findSolutions(puzzle);
  expect(solutions).toHaveLength(1);
  expect(explain(puzzle, solutions[0]).grade).toBeNull();
});

test('a false step is noticed', () => {
  const puzzle = read(TUTORIAL_PUZZLE);
  const { steps } = explain(puzzle, bruteForce(puzzle)[0]);
  expect(() => followSteps(puzzle, givenMarks(puzzle), steps.toReversed())).toThrow('False of');
});
