// Odds, reasons and opponents among islands, against every layout listed by brute force.
import { expect, test } from 'vitest';
import { oddsOf } from '../../analysis/odds';
import { preciseEstimate, preciseOddsOf } from '../../analysis/precise-odds';
import { worstError } from '../../analysis/testing';
import { observationsOf } from '../../game/arsenal';
import { packLayout } from '../../game/habits';
import { beliefOf } from '../../opponents/admiral/belief';
import { hideFleet } from '../../opponents/hiding';
import { createRandom } from '../../random';
import { unwrap } from '../../result';
import { allCells } from '../../rules/grid';
import { checkLayout } from '../../rules/placement';
import type { Rules } from '../../rules/rules';
import type { Observation } from '../../rules/shots';
import { customRules, playAtRandom, seededLayout, seededSetup, seeds } from '../../testing';
import { ISLAND_RULES, reasonsIn } from './testing';
import { faultsIn } from './testing-claims';
import { LayoutList } from './testing-layouts';

function listedOdds(rules: Rules, known: readonly Observation[]): number[] {
  const list = new LayoutList(rules, known);
  return allCells(rules.size).map((cell) => list.chanceAt(cell));
}

const LOPSIDED = customRules([3, 2], { size: 5, islands: [1, 6, 18] });

test('exact odds are those of the listed layouts, with sonar too', () => {
  for (const [seed, plain] of ISLAND_RULES.entries()) {
    const fleet = plain.fleet.map((ship) => ({ ...ship, weapon: 'sonar' as const }));
    const rules: Rules = { ...plain, fleet, turn: 'single' };
    const told = observationsOf(playAtRandom(seededSetup(rules, seed)), 0);
    for (const known of [0, 3, 6, 9].map((count) => told.slice(0, count))) {
      const listed = listedOdds(rules, known);
      for (const odds of [oddsOf(rules, known), preciseOddsOf(rules, known)])
        expect(worstError(odds.chances, listed)).toBeLessThan(1e-9);
    }
  }
});

test('an estimate takes no symmetry that the map lacks', () => {
  const { chances } = preciseEstimate(LOPSIDED, []);
  expect(worstError(chances, listedOdds(LOPSIDED, []))).toBeLessThan(0.01);
});

test('no reason makes a false claim', () => {
  const samples = ISLAND_RULES.flatMap(reasonsIn);
  expect(samples.length).toBeGreaterThan(200);
  expect(faultsIn(samples)).toEqual([]);
});

test.each([0, 3])('Admiral expects no ship on an island, with %i fleets remembered', (games) => {
  const habits = seeds(games).map((seed) => packLayout(seededLayout(LOPSIDED, seed)));
  const { chances } = beliefOf(LOPSIDED, [], habits, 'people');
  expect(allCells(5).filter((cell) => !(chances[cell] > 0))).toEqual(LOPSIDED.islands);
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(5);
});

test('Admiral hides its fleet in the water', () => {
  for (const [seed, rules] of ISLAND_RULES.entries()) {
    const layout = unwrap(hideFleet('admiral', rules, [allCells(5)], createRandom(seed)));
    expect(checkLayout(rules, layout).ok).toBe(true);
  }
});
