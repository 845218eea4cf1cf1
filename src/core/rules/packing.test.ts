import { expect, test } from 'vitest';
import { translateRefusal } from '../../locales/translate';
import { customRules } from '../testing';
import { packFleet } from './packing';

const apart = { touching: false };

test.each([
  [customRules([6], { size: 5 }), /Ship 6 is 6 cells long, but the board is 5 wide/],
  [customRules(Array(6).fill(5), { size: 5 }), /covers 30 cells, but the board has 25/],
  [customRules(Array(10).fill(1), { size: 5, ...apart }), /water between the ships/],
  [customRules(Array(9).fill(4), { size: 6 }), /cannot fit on a 6×6 board/],
  [customRules(Array(12).fill(6), { size: 12, ...apart }), /too tight to place on a 12×12 board/],
])('a fleet that cannot be placed is refused with the reason (%#)', (rules, reason) => {
  expect(translateRefusal(packFleet(rules))).toMatch(reason);
});
