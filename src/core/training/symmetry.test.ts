import { expect, test } from 'vitest';
import { preciseOddsOf } from '../analysis/precise-odds';
import { worstError } from '../analysis/testing';
import { rulesSchema } from '../rules/schemas';
import { customRules, seeds } from '../testing';
import { reoriented, reorientedAttack } from './symmetry';

test('islands turn with a drill, and are enough to make it look different', () => {
  const rules = customRules([3, 2], { size: 5, islands: [1, 6] });
  const shots = [{ cell: 12, answer: 'miss' }] as const;
  const drill = { rules, shots, odds: preciseOddsOf(rules, shots) };
  const attack = { known: { rules, observations: shots, due: 1 }, played: { cells: [0] } };
  const maps = seeds(7).map((round) => {
    const turned = reoriented(drill, round);
    const { chances } = preciseOddsOf(rulesSchema.parse(turned.rules), turned.shots);
    expect(worstError(turned.odds.chances, chances)).toBeLessThan(1e-9);
    expect(reorientedAttack(attack, round).known.rules).toEqual(turned.rules);
    return turned.rules.islands.join();
  });
  expect(new Set([...maps, '1,6']).size).toBe(8);
});
