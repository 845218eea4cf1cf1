import { expect, it } from 'vitest';
import { answerShots } from '../game/referee';
import { hideFleet } from '../opponents/hiding';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { allCells } from '../rules/grid';
import { totalOf } from '../sums';
import { customRules, seeds } from '../testing';
import { hidingWeights, luckAgainst } from './luck';

it('a habit that Admiral hides from is not bad luck', () => {
  const rules = customRules([3, 2], { size: 7 });
  const opening = allCells(rules.size)
    .filter((cell) => cell % 2 === 0)
    .slice(0, 12);
  const hunts = Array(5).fill(opening);
  const games = seeds(100).map((seed) => {
    const fleet = unwrap(hideFleet('admiral', rules, hunts, createRandom(5000 + seed)));
    return answerShots(rules, fleet, opening, []).map((shot, move) => ({ ...shot, by: 0, move }));
  });
  const meanLuck = (weightOf) =>
    totalOf(games.map((shots) => luckAgainst(rules, weightOf, shots))) / games.length;

  expect(meanLuck(() => 1)).toBeLessThan(-1);
  expect(Math.abs(meanLuck(hidingWeights(rules, hunts)))).toBeLessThan(0.2);
});
