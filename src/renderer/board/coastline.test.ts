import { expect, test } from 'vitest';
import { coastlines } from './coastline';

test.each([
  ['a bend', [0, 1, 6], 1],
  ['two that meet at a corner', [0, 6], 2],
  ['the ends of two rows', [4, 5], 2],
  ['a ring round a lake', [6, 7, 8, 11, 13, 16, 17, 18], 2],
])('%s has its shores, all within its own cells', (_, land, shores) => {
  const found = coastlines(5, land, 0.01, 0.13);
  expect(found).toHaveLength(shores);
  const under = found.flat().map(([x, y]) => Math.floor(y) * 5 + Math.floor(x));
  expect(new Set(under)).toEqual(new Set(land));
});
