import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../game/sides';
import { createRandom } from '../random';
import { neighboursOf } from '../rules/grid';
import { CLASSIC, RULE_SETS, type Rules } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import {
  cellsAt,
  customRules,
  layoutAt,
  mean,
  playOut,
  seededLayout,
  seededSetup,
  seeds,
  sinkFleet,
} from '../testing';

const anyRules = fc
  .record({
    lengths: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 12 }),
    size: fc.integer({ min: 5, max: 15 }),
    touching: fc.boolean(),
    turn: fc.constantFrom<Rules['turn']>('single', 'again', 'salvo'),
  })
  .filter(({ lengths, size }) => Math.max(...lengths) <= size)
  .map(({ lengths, ...changes }) => customRules(lengths, changes));

describe.each(LEVELS)('the %s', (level) => {
  it.each(RULE_SETS)('plays $name legally to the end, the same way every time', (rules) => {
    const game = playOut(seededSetup(rules, 7), level);
    expect(game.outcome).not.toBeNull();
    expect(playOut(game.setup, level).moves).toEqual(game.moves);
    expect(playOut({ ...game.setup, seed: 8 }, level).moves).not.toEqual(game.moves);
  });

  it('plays any board, fleet and turn rule legally to the end', () => {
    const property = fc.property(anyRules, fc.integer(), (rules, seed) => {
      const layout = randomLayout(rules, createRandom(seed, -1));
      fc.pre(layout.ok);
      const setup = seededSetup(rules, seed, { layouts: [layout.value, layout.value] });
      expect(playOut(setup, level).outcome).not.toBeNull();
    });
    fc.assert(property, { seed: 1, numRuns: level === 'admiral' ? 5 : 15 });
  });
});

describe.each(['lieutenant', 'captain'] as const)(
  'after one of two touching ships sinks, the %s',
  (level) => {
    const rules = customRules([2, 3]);

    it.each([
      { lie: 'side by side', other: 'F5 across', opening: 'F5 E5 E6' },
      { lie: 'side by side, in doubt which sank', other: 'F5 across', opening: 'F5 E6 E5' },
      { lie: 'end to end', other: 'E7 across', opening: 'E7 E6 E5' },
      { lie: 'end to end, in doubt which sank', other: 'E7 across', opening: 'E5 E7 E6' },
    ])('stays with the hits left over: $lie', ({ other, opening }) => {
      const layout = layoutAt(rules, 'E5 across', other);
      for (const seed of seeds(20)) {
        const shots = sinkFleet(level, rules, layout, seed, cellsAt(rules, opening));
        const isBesideHit = (cell: number, index: number): boolean =>
          shots
            .slice(0, index)
            .some(
              (shot) => shot.answer === 'hit' && neighboursOf(rules.size, shot.cell).includes(cell),
            );
        expect(shots.filter(({ cell }, index) => index >= 3 && !isBesideHit(cell, index))).toEqual(
          [],
        );
      }
    });
  },
);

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
