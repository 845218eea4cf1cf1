import { describe, expect, it } from 'vitest';
import { accuracyOf, luckOf } from '../analysis/grading';
import { LEVELS } from '../game/sides';
import { learnedOdds } from '../learning/learned-odds';
import { CLASSIC } from '../rules/rules';
import { openCells } from '../rules/shots';
import { customRules, mean, seededLayout, seeds, sinkFleet } from '../testing';
import { assessedHunt } from './testing';

/** Each shot is a coin with its own chance, which gives the spread that honest luck must have. */
function luckInDeviations(shots: ReturnType<typeof assessedHunt>): number {
  const variance = shots.reduce((sum, { chance }) => sum + chance * (1 - chance), 0);
  return Math.abs(luckOf(shots)) / Math.sqrt(variance);
}

// Enough to put each comparison about five standard errors clear, by `npm run bench -- accuracy`.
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
});

// A small board affords enough games to expose a slight bias.
it.each(['cadet', 'captain'] as const)('luck averages zero for the %s', (level) => {
  const rules = customRules([3, 2], { size: 5 });
  const shots = seeds(400).flatMap((seed) => assessedHunt(level, rules, seed));
  expect(luckInDeviations(shots)).toBeLessThan(5);
});

describe('mean shots to sink a uniform Classic fleet', () => {
  // Each bound is at least five standard errors of 200 games from the level's long-run mean.
  it.each([
    { level: 'cadet', least: 93, most: 98 },
    { level: 'lieutenant', least: 55, most: 68 },
    { level: 'captain', least: 45, most: 52 },
  ] as const)('is between $least and $most for the $level', ({ level, least, most }) => {
    const counts = seeds(200).map(
      (seed) => sinkFleet(level, CLASSIC, seededLayout(CLASSIC, seed), seed).length,
    );
    expect(mean(counts)).toBeGreaterThan(least);
    expect(mean(counts)).toBeLessThan(most);
  });
});

it('Admiral sinks uniform fleets quickly, and never strays far from the likeliest cell', () => {
  const games = seeds(40).map((seed) =>
    sinkFleet('admiral', CLASSIC, seededLayout(CLASSIC, seed), seed),
  );
  // Five standard errors of 40 games either side of the long-run mean.
  expect(mean(games.map(({ length }) => length))).toBeGreaterThan(36.5);
  expect(mean(games.map(({ length }) => length))).toBeLessThan(51);

  const grades = games.slice(0, 5).flatMap((shots) =>
    shots.map(({ cell }, turn) => {
      const earlier = shots.slice(0, turn);
      const { chances } = learnedOdds(CLASSIC, earlier, []);
      return chances[cell] / Math.max(...openCells(CLASSIC, earlier).map((at) => chances[at]));
    }),
  );
  expect(mean(grades)).toBeGreaterThan(0.95);
  expect(Math.min(...grades)).toBeGreaterThan(0.69);
});
