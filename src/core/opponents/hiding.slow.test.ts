import { describe, expect, it } from 'vitest';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { allCells, isOnEdge, marginOf, type Cell } from '../rules/grid';
import { checkLayout, occupiedCells, shipsOf, type Layout } from '../rules/placement';
import { CLASSIC, RULE_SETS, SEA_BATTLE, type Rules } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import { customRules, mean, seededLayout, seeds } from '../testing';
import { hideFleet } from './hiding';
import { simulateSearch } from './hiding/simulated-search';
import { threatsFromHistory, type FiringOrder } from './hiding/past-hunts';
import { indexSlots } from './hiding/slot-index';

const hide = (rules: Rules, hunts: readonly FiringOrder[], seed: number): Layout =>
  unwrap(hideFleet('admiral', rules, hunts, createRandom(seed)));

const share = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / items.length;

const distinct = (fleets: readonly Layout[]): number =>
  new Set(fleets.map((fleet) => JSON.stringify(fleet))).size / fleets.length;

const anyOrder = (size: number, seed: number): Cell[] =>
  createRandom(seed, 1).shuffled(allCells(size));

describe('hideFleet', () => {
  it.each(['cadet', 'lieutenant', 'captain'] as const)('leaves %s a uniform fleet', (level) => {
    const hunts = [allCells(10), allCells(10)];
    for (const seed of seeds(5))
      expect(hideFleet(level, CLASSIC, hunts, createRandom(seed))).toEqual(
        randomLayout(CLASSIC, createRandom(seed)),
      );
  });

  it.each<Rules>([
    ...RULE_SETS,
    customRules([1], { name: 'one boat', size: 5 }),
    customRules([5, 5, 5, 5, 5], { name: 'a full board', size: 5 }),
    customRules([3, 3, 2, 2], { name: 'a crowd kept apart', size: 5, touching: false }),
    customRules([6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1], { name: 'a large fleet', size: 15 }),
    customRules([1, 6, 2, 5, 3, 4, 1, 2], { name: 'a wide sea', size: 15, touching: false }),
    customRules(Array<number>(9).fill(1), { name: 'one way to fit', size: 5, touching: false }),
  ])('is legal and repeatable under $name', (rules) => {
    for (const games of [0, 1, 2, 20]) {
      const hunts = seeds(games).map((game) => anyOrder(rules.size, game).slice(game));
      const layout = hide(rules, hunts, games);
      expect(checkLayout(rules, layout).ok).toBe(true);
      expect(hide(rules, hunts, games)).toEqual(layout);
    }
  });

  it('refuses a fleet that cannot fit', () => {
    const rules = customRules([5, 5, 5, 5], { size: 5, touching: false });
    expect(hideFleet('admiral', rules, [], createRandom(0))).toMatchObject({
      code: 'fleet-needs-water',
    });
  });

  it('ignores empty hunts, repeated shots and shots off the board', () => {
    expect(hide(CLASSIC, [[], [3, 3, -1, 100, 40], [0.5]], 0)).toEqual(hide(CLASSIC, [[3, 40]], 0));
  });

  it('leans towards the edges against a stranger, with no habit to rely on', () => {
    const fleets = seeds(300).map((seed) => hide(CLASSIC, [], seed));
    const onEdge = (cell: Cell): boolean => isOnEdge(10, cell);
    const cells = fleets.flatMap((fleet) => occupiedCells(CLASSIC, fleet));
    const touching = share(
      fleets,
      (fleet) => !checkLayout({ ...CLASSIC, touching: false }, fleet).ok,
    );

    expect(distinct(fleets)).toBeGreaterThan(0.99);
    expect(new Set(cells).size).toBe(100);
    // Uniform fleets have 29% of their cells there.
    expect(share(cells, onEdge)).toBeGreaterThan(0.34);
    expect(share(cells, onEdge)).toBeLessThan(0.5);
    expect(share(fleets, (fleet) => shipsOf(CLASSIC, fleet)[4]!.cells.some(onEdge))).toBeLessThan(
      0.75,
    );
    expect(touching).toBeGreaterThan(0.5);
    expect(touching).toBeLessThan(0.93);
  });

  it('gives less water away where ships may not touch', () => {
    const margin = (layout: Layout): number =>
      marginOf(10, occupiedCells(SEA_BATTLE, layout)).length;
    const hidden = mean(seeds(40).map((seed) => margin(hide(SEA_BATTLE, [], seed))));
    const uniform = mean(seeds(40).map((seed) => margin(seededLayout(SEA_BATTLE, seed))));
    expect(hidden).toBeLessThan(uniform - 2);
  });

  it.each([
    ['row by row', allCells(10)],
    ['from the edges in', allCells(10).sort((a, b) => fromCentre(b) - fromCentre(a))],
    ['in a scattered order', anyOrder(10, 0)],
  ])('learns to wait out an enemy who always searches %s', (_, order) => {
    const firstHit = (layout: Layout): number =>
      Math.min(...occupiedCells(CLASSIC, layout).map((cell) => order.indexOf(cell)));
    const hunts = seeds(5).map(() => order.slice(0, 70));
    const fleets = seeds(40).map((seed) => hide(CLASSIC, hunts, seed));
    const unlearned = seeds(40).map((seed) => hide(CLASSIC, [], seed));

    expect(mean(fleets.map(firstHit))).toBeGreaterThan(mean(unlearned.map(firstHit)) + 15);
    expect(distinct(fleets)).toBeGreaterThanOrEqual(0.95);
  });
});

describe('recallThreats', () => {
  function trustIn(hunts: readonly FiringOrder[]): number {
    const [slotIndex, random] = [indexSlots(CLASSIC), createRandom(0)];
    const expected = seeds(24).map(() => simulateSearch(slotIndex, [], random));
    const threats = threatsFromHistory(10, slotIndex, hunts, expected, random);
    return threats.reduce((total, { weight }) => total + weight, 0);
  }

  it('trusts a search as far as it repeats', () => {
    expect(trustIn(seeds(10).map(() => anyOrder(10, 0)))).toBeGreaterThan(0.9);
    expect(trustIn(seeds(10).map((game) => anyOrder(10, game)))).toBeLessThan(0.25);
    expect(trustIn([anyOrder(10, 0)])).toBeLessThan(0.25);
  });

  it('learns little from games given up after a shot', () => {
    expect(trustIn(seeds(10).map((game) => anyOrder(10, game).slice(0, 1)))).toBeLessThan(0.1);
  });
});

function fromCentre(cell: Cell): number {
  return Math.hypot(Math.floor(cell / 10) - 4.5, (cell % 10) - 4.5);
}
