import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { translateRefusal } from '../../locales/translate';
import { everyFleet } from '../analysis/testing';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { cellsAt, customRules, seededLayout, seeds, withAnyIslands } from '../testing';
import { allCells, neighboursOf } from './grid';
import { islandsAtSize, randomIslands, withIslands } from './islands';
import { packFleet } from './packing';
import { checkLayout, place } from './placement';
import { CLASSIC, QUICK, RULE_SETS, rulesKey, sameRules, type Rules } from './rules';
import { rulesSchema } from './schemas';
import { checkTarget, openCells } from './shots';

const among = (rules: Rules, names: string): Rules => withIslands(rules, cellsAt(rules, names));
const ISLES = among(QUICK, 'B3 B2');

test.each([[[3, 3]], [[4, 3]], [[36]], [[-1]], [[0.5]]])('islands at %j are no map', (islands) => {
  expect(rulesSchema.safeParse({ ...QUICK, islands }).success).toBe(false);
});

test('each map has a key of its own, and an empty one is no map', () => {
  const empty = rulesSchema.parse({ ...QUICK, islands: [] });
  expect([rulesKey(empty), sameRules(empty, QUICK)]).toEqual([rulesKey(QUICK), true]);
  expect(withIslands(ISLES, [])).toStrictEqual(QUICK);
  const maps = [[], [1, 2], [12]].map((islands) => rulesKey({ ...QUICK, islands }));
  expect(new Set(maps).size).toBe(3);
});

test('an island takes no ship and no shot', () => {
  expect(translateRefusal(place(ISLES, [], 0, { cell: 1, direction: 'down' }))).toBe(
    'The Battleship at A2 down would lie on an island.',
  );
  expect(translateRefusal(checkTarget(ISLES, [], 7))).toBe('B2 is an island, so no ship is there.');
  expect(openCells(ISLES, [])).toEqual(allCells(6).toSpliced(7, 2));
});

describe('a fleet among islands', () => {
  test('is placed just when brute force can place it', () => {
    const crowded = fc
      .boolean()
      .chain((touching) =>
        withAnyIslands(customRules(touching ? [5, 5, 4] : [4, 4, 3], { size: 5, touching })),
      );
    const outcomes = fc.sample(crowded, { seed: 1, numRuns: 60 }).map((rules) => {
      const fits = everyFleet(rules).length > 0;
      expect(packFleet(rules).ok).toBe(fits);
      if (fits) expect(checkLayout(rules, seededLayout(rules, 1)).ok).toBe(true);
      return fits;
    });
    expect(new Set(outcomes).size).toBe(2);
  });

  test.each([
    [[5], 'A1 B2 C3 D4 E5', /islands leave no room for the Ship 5/],
    [[5, 5], 'A1 B2 C3 D4', /islands leave too little room for this fleet/],
    [[6], 'A1', /Ship 6 is 6 cells long/],
  ])('of %j is refused with the reason, among %s', (lengths, names, reason) => {
    const rules = among(customRules(lengths, { size: 5 }), names);
    expect(translateRefusal(packFleet(rules))).toMatch(reason);
  });
});

describe('random islands', () => {
  test.each(RULE_SETS)('lie in clumps, and leave room for the fleet of $name', (rules) => {
    for (const seed of seeds(5)) {
      const islands = unwrap(randomIslands(rules, createRandom(seed)));
      expect(packFleet(rulesSchema.parse({ ...rules, islands })).ok).toBe(true);
      const joined = islands.filter((cell) =>
        neighboursOf(rules.size, cell).some((near) => islands.includes(near)),
      );
      expect(joined.length).toBeGreaterThan(islands.length / 2);
    }
  });

  test('are refused where the fleet fills the sea', () => {
    const full = customRules([5, 5, 5, 5, 5], { size: 5 });
    expect(randomIslands(full, createRandom(1))).toMatchObject({ code: 'islands-block-fleet' });
  });
});

test('islands keep their names on a board of another size', () => {
  expect(islandsAtSize(among(CLASSIC, 'B2 B7 F6 G1'), 6)).toEqual(cellsAt(QUICK, 'B2 F6'));
  expect(islandsAtSize(ISLES, 10)).toEqual(cellsAt(CLASSIC, 'B2 B3'));
});
