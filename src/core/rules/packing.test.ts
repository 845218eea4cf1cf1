import { expect, test } from 'vitest';
import { translateRefusal } from '../../locales/translate';
import { customRules, seededLayout, seeds } from '../testing';
import { packFleet } from './packing';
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

test.each([
  [customRules([6], { size: 5 }), /Ship 6 is 6 cells long, but the board is 5 wide/],
  [customRules(Array(6).fill(5), { size: 5 }), /covers 30 cells, but the board has 25/],
  [customRules(Array(10).fill(1), { size: 5, ...apart }), /water between the ships/],
  [customRules(Array(9).fill(4), { size: 6 }), /cannot fit on a 6×6 board/],
  [customRules(Array(12).fill(6), { size: 12, ...apart }), /too tight to place on a 12×12 board/],
])('a fleet that cannot be placed is refused with the reason (%#)', (rules, reason) => {
  expect(translateRefusal(packFleet(rules))).toMatch(reason);
});
