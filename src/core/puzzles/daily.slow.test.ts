import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { dailyPuzzleOf } from './daily';
import { makePuzzle } from './make';
import { formatPuzzle } from './text';

// A small change to a technique alters few puzzles, and can miss the week in make.test.ts. Never change this.
test('half a year of daily puzzles stays the same', () => {
  const digest = createHash('sha256');
  for (let day = 1; day <= 182; day++) {
    const date = new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
    const { size, grade, seed } = dailyPuzzleOf(date);
    digest.update(formatPuzzle(makePuzzle(size, grade, seed)));
  }
  expect(digest.digest('hex').slice(0, 16)).toBe('bf56afba5e099c7f');
});
