import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packLayout, type Habits } from '../game/habits';
import { LEVELS, type Level } from '../game/sides';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { stepsBetween } from '../rules/grid';
import { shipsOf, type Layout } from '../rules/placement';
import { ARSENAL, CLASSIC, type Rules } from '../rules/rules';
import { usesWeapon } from '../rules/weapons';
import { sumOf } from '../sums';
import { armedHouseRules, mean, playOut, seededLayout, seededSetup, seeds } from '../testing';
import { chooseMove } from './choose';
import { hideFleet } from './hiding';
import { runTrial, shotsIn, trialScore, type TrialMove } from './trial';

const trial = (level: Level, seed: number, habits: Habits = []): TrialMove[] =>
  runTrial(ARSENAL, seededLayout(ARSENAL, seed), (knowledge) =>
    chooseMove({ level, seed, knowledge, habits }),
  );

const turnsIn = (moves: readonly TrialMove[]): number => trialScore(ARSENAL, shotsIn(moves));

it.each(LEVELS)('the %s plays armed house rules legally to the end', (level) => {
  const modest = armedHouseRules.filter(({ size }) => level !== 'admiral' || size <= 8);
  fc.assert(
    fc.property(modest, fc.nat(), (rules, seed) => {
      expect(playOut(seededSetup(rules, seed), level).outcome).not.toBeNull();
    }),
    { seed: 7, numRuns: 3 },
  );
});

// Each bound is about four standard errors from the level's long-run mean.
it.each([
  { level: 'cadet', games: 10, least: 60, most: 80 },
  { level: 'lieutenant', games: 20, least: 31, most: 45 },
  { level: 'captain', games: 10, least: 22, most: 34 },
  { level: 'admiral', games: 6, least: 18, most: 32 },
] as const)('the $level buys weapons, and needs $least to $most turns', (expected) => {
  const games = seeds(expected.games).map((seed) => trial(expected.level, seed));
  expect(games.every((moves) => moves.some(({ attack }) => usesWeapon(attack)))).toBe(true);
  expect(mean(games.map(turnsIn))).toBeGreaterThan(expected.least);
  expect(mean(games.map(turnsIn))).toBeLessThan(expected.most);
});

it('Admiral makes short work of a fleet that it has seen again and again', () => {
  const habits = seeds(4).map(() => packLayout(seededLayout(ARSENAL, 1)));
  expect(turnsIn(trial('admiral', 1, habits))).toBeLessThan(17);
});

it('Admiral keeps its ships further apart against weapons', () => {
  const closePairs = (layout: Layout): number =>
    sumOf(shipsOf(CLASSIC, layout), (ship, index) =>
      sumOf(shipsOf(CLASSIC, layout).slice(0, index), ({ cells }) =>
        Number(cells.some((a) => ship.cells.some((b) => stepsBetween(10, a, b) <= 2))),
      ),
    );
  const crowding = (rules: Rules): number =>
    mean(
      seeds(40).map((seed) =>
        closePairs(unwrap(hideFleet('admiral', rules, [], createRandom(seed)))),
      ),
    );
  expect(crowding(ARSENAL)).toBeLessThan(0.8 * crowding(CLASSIC));
});
