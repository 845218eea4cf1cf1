import { expect, test } from 'vitest';
import { customRules, seededLayout, seeds } from '../testing';
import { checkLayout } from './placement';

const apart = { touching: false };

test.each([
  ['a board with no water', customRules([5, 5, 3, 3, 3, 2, 2, 2], { size: 5 })],
  ['twelve long ships', customRules(Array(12).fill(6), { size: 9 })],
  [
    'ships kept apart on a small board',
    customRules([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], { size: 7, ...apart }),
  ],
  ['the largest fleet kept apart', customRules(Array(12).fill(6), { size: 13, ...apart })],
])('shuffling %s gives legal layouts that vary', (_, rules) => {
  const layouts = seeds(4).map((seed) => seededLayout(rules, seed));
  for (const layout of layouts) expect(checkLayout(rules, layout).ok).toBe(true);
  expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBe(4);
});
