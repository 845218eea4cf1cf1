import { expect, it } from 'vitest';
import { preciseOddsOf } from '../analysis/precise-odds';
import { answerShots } from '../game/referee';
import { cellsAt, customRules, layoutAt } from '../testing';
import { explain } from './explain';

it('sets a right answer against a cell near it, when no other can hold a ship', () => {
  const rules = customRules([3], { size: 6 });
  const shots = answerShots(rules, layoutAt(rules, 'F3h'), cellsAt(rules, 'F2 F3 F4'), []);
  const [answer] = cellsAt(rules, 'F5');
  const { solved, reason } = explain({ rules, shots, odds: preciseOddsOf(rules, shots) }, answer);
  expect(solved).toBe(true);
  expect(cellsAt(rules, 'E5 F6')).toContain(reason?.cell);
});
