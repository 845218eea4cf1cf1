import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerShots } from '../game/referee';
import { createRandom } from '../random';
import { allCells } from '../rules/grid';
import { shipsOf } from '../rules/placement';
import { cellsAt, customRules, layoutAt, seededLayout } from '../testing';
import { unresolvedHits, possibleSlots } from './deductions';

describe('loose hits', () => {
  const rules = customRules([2, 3, 2]);

  it('keep both ends of a sinking that can be read two ways', () => {
    const layout = layoutAt(rules, 'A4 across', 'A1 across', 'J1 across');
    const shots = answerShots(rules, layout, cellsAt(rules, 'A3 A5 A4'));
    expect(unresolvedHits(rules, shots)).toEqual(new Set(cellsAt(rules, 'A3 A5')));
  });

  it('are none once the sinkings account for every hit, even with no wreck certain', () => {
    const layout = layoutAt(rules, 'A1 across', 'J1 across', 'B1 across');
    const shots = answerShots(rules, layout, cellsAt(rules, 'A1 B2 A2 B1'));
    expect(unresolvedHits(rules, shots)).toEqual(new Set());
  });
});

describe('possible slots', () => {
  it.each([true, false])('include that of every ship afloat, touching %s', (touching) => {
    const rules = customRules([4, 3, 2, 2, 1], { size: touching ? 5 : 7, touching });
    const property = fc.property(fc.integer(), fc.nat(rules.size ** 2), (seed, count) => {
      const layout = seededLayout(rules, seed);
      const fired = createRandom(seed).shuffled(allCells(rules.size)).slice(0, count);
      const shots = answerShots(rules, layout, fired);
      const afloat = shipsOf(rules, layout)
        .map(({ cells }) => cells)
        .filter((cells) => cells.some((cell) => !fired.includes(cell)));
      const slots = possibleSlots(rules, shots, unresolvedHits(rules, shots));
      expect(slots.map(({ cells }) => cells)).toEqual(expect.arrayContaining(afloat));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
