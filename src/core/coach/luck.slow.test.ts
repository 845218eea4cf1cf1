import { expect, it } from 'vitest';
import { luckOf } from '../analysis/grading';
import { oddsOf } from '../analysis/odds';
import { answerShots } from '../game/referee';
import { firedBy } from '../game/sides';
import { hideFleet } from '../opponents/hiding';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { allCells } from '../rules/grid';
import { totalOf } from '../sums';
import { customRules, playAtRandom, seededSetup, seeds } from '../testing';
import { hidingWeights, luckAgainst } from './luck';
import { judgeAttack } from './reasons/judge-attack';
import { attackOf, knowledgeBefore, stepsOf } from './steps';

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

it('with weapons, luck against no particular hiding is the review’s own', () => {
  const fleet = (['torpedo', 'sonar', 'strike'] as const).map((weapon) => ({
    name: weapon,
    length: 3,
    weapon,
  }));
  const rules = customRules([], { size: 7, fleet });
  const games = seeds(4).map((seed) => playAtRandom(seededSetup(rules, seed)));
  const used = games.flatMap(({ weaponsUsed }) => firedBy(weaponsUsed, 0));
  expect(new Set(used.map(({ weapon }) => weapon)).size).toBe(3);
  for (const game of games) {
    const steps = firedBy(stepsOf(game), 0).map((step) => {
      const known = knowledgeBefore(game, step);
      return { ...step, ...judgeAttack(known, oddsOf(rules, known.observations), attackOf(step)) };
    });
    expect(luckAgainst(rules, () => 1, steps)).toBeCloseTo(luckOf(steps), 9);
  }
});
