import { expect, test } from 'vitest';
import { dueAfter } from './schedule';

const DAY_MS = 24 * 60 * 60_000;

test('a mistake that is always solved comes back ever later, and at least once a year', () => {
  const attempts = [{ answeredAt: Date.UTC(2026, 0, 1), solved: true }];
  const gaps: number[] = [];
  for (let last = attempts[0].answeredAt; gaps.length < 7;) {
    const due = dueAfter(attempts);
    gaps.push((due - last) / DAY_MS);
    attempts.push({ answeredAt: (last = due), solved: true });
  }
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  expect(gaps[0]).toBeLessThan(7);
  expect(gaps.slice(-2)).toEqual([365, 365]);
});
