import { describe, expect, it } from 'vitest';
import { neighboursOf } from '../rules/grid';
import { cellsAt, customRules, layoutAt, seeds, sinkFleet } from '../testing';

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
