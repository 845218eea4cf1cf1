import { describe, expect, it } from 'vitest';
import { isPureChance } from '../analysis/pure-chance';
import { LEVELS } from '../game/sides';
import { CLASSIC, RULE_SETS, rulesKey, SALVO } from '../rules/rules';
import { LEVEL_MARKS, rankOf } from './rank';

const played = (accuracies, rules = CLASSIC) =>
  accuracies.map((accuracy) => ({ key: rulesKey(rules), accuracy }));

describe('a rank', () => {
  it('has rising marks for every rule set that takes skill', () => {
    const skilled = RULE_SETS.filter((rules) => !isPureChance(rules));
    expect([...LEVEL_MARKS.keys()]).toEqual(skilled.map(rulesKey));
    for (const marks of LEVEL_MARKS.values())
      for (const [index, level] of LEVELS.slice(1).entries())
        expect(marks[level]).toBeGreaterThan(marks[LEVELS[index]]);
  });

  it('waits for three games', () => {
    expect(rankOf(played([1, 1]))).toBeNull();
  });

  it.each([
    [0.1, 'cadet', 'lieutenant'],
    [0.554, 'cadet', 'lieutenant'],
    [0.556, 'lieutenant', 'captain'],
    [0.96, 'captain', 'admiral'],
    [1, 'admiral', null],
  ])('at an accuracy of %d is %s, with %s next', (accuracy, level, next) => {
    expect(rankOf(played([accuracy, accuracy, accuracy]))).toMatchObject({ level, next });
  });

  it('sets each game against the marks of its own rules', () => {
    const accuracies = [0.7, 0.72, 0.77];
    expect(rankOf(played(accuracies))).toMatchObject({ level: 'lieutenant', accuracy: 73 });
    expect(rankOf(played(accuracies, SALVO))).toMatchObject({ level: 'captain' });
    const mixed = rankOf([...played(accuracies), ...played(accuracies, SALVO)]);
    expect(mixed).toMatchObject({ level: 'captain', marks: { captain: 73 } });
  });
});
