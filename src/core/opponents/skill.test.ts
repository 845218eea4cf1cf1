import { expect, it } from 'vitest';
import { LEVELS } from '../game/sides';
import { CLASSIC } from '../rules/rules';
import { customRules, seeds } from '../testing';
import { accuracyOf, luckOf } from '../analysis/grading';
import { assessedHunt } from './testing';

/** Each shot is a coin with its own chance, which gives the spread that honest luck must have. */
function luckInDeviations(shots: ReturnType<typeof assessedHunt>): number {
  const variance = shots.reduce((sum, { chance }) => sum + chance * (1 - chance), 0);
  return Math.abs(luckOf(shots)) / Math.sqrt(variance);
}

// Enough to put each comparison about five standard errors clear, by `npm run bench:accuracy`.
const GAMES = { cadet: 2, lieutenant: 4, captain: 4, admiral: 10 };

it('accuracy ranks the levels in Classic, with Admiral at 95% or more', () => {
  const hunts = LEVELS.map((level) =>
    seeds(GAMES[level]).flatMap((seed) => assessedHunt(level, CLASSIC, seed)),
  );
  const [cadet, lieutenant, captain, admiral] = hunts.map((shots) => accuracyOf(shots) ?? NaN);
  expect(cadet).toBeLessThan(lieutenant);
  expect(lieutenant).toBeLessThan(captain);
  expect(captain).toBeLessThan(admiral);
  expect(admiral).toBeGreaterThanOrEqual(0.95);
  expect(luckInDeviations(hunts.flat())).toBeLessThan(5);
}, 180_000);

// A small board affords enough games to expose a slight bias.
it.each(['cadet', 'captain'] as const)('luck averages zero for the %s', (level) => {
  const rules = customRules([3, 2], { size: 5 });
  const shots = seeds(400).flatMap((seed) => assessedHunt(level, rules, seed));
  expect(luckInDeviations(shots)).toBeLessThan(5);
});
