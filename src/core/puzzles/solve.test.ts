import { expect, test } from 'vitest';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { followSteps } from './claims/testing';
import { givenMarks } from './marks';
import { findSolutions } from './search';
import { explain } from './solve';
import { BEYOND_TECHNIQUES, bruteForce, marksOf, oddPuzzle, randomSea } from './testing';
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

test.each([
  [15, 6],
  [6, 15],
])('on a grid %i wide and %i high, no step or search loses the hidden fleet', (width, height) => {
  const random = createRandom(width);
  const { puzzle, solution } = randomSea(random, width, height, [6, 4, 3, 3, 2, 2, 1, 1, 1]);
  const givens = [...puzzle.givens];
  for (let found; (found = findSolutions({ ...puzzle, givens })).length > 1;) {
    const cell = found[0].findIndex((piece, each) => piece !== found[1][each]);
    givens[cell] = solution[cell];
  }
  const unique = { ...puzzle, givens };
  expect(findSolutions(unique)).toEqual([solution]);
  const { steps } = explain(unique, solution);
  const water = solution.flatMap((piece, cell) =>
    piece === 'water' && !givens[cell] ? [cell] : [],
  );
  expect(steps.flatMap((step) => step.water).sort((a, b) => a - b)).toEqual(water);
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
