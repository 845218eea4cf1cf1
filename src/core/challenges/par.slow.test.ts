import { expect, test } from 'vitest';
import { dailyPar } from './par';

// Players on different versions must be set the same par. Never update these.
test.each([
  ['2026-12-25', 39.45],
  ['2040-02-29', 48.5],
])('the par for %s never shifts', (date, par) => {
  expect(dailyPar(date)).toBe(par);
});
