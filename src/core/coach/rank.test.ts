import { describe, expect, it } from 'vitest';
import { isPureChance, CLASSIC, RULE_SETS, rulesKey, SALVO } from '../rules/rules';
import { LEVELS } from '../game/sides';
import { LEVEL_MARKS, rankOf } from './rank';

const played = (accuracies, rules = CLASSIC) =>
  accuracies.map((accuracy) => ({ key: rulesKey(rules), accuracy, shots: 40 }));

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
    [0.394, 'cadet', 'lieutenant'],
    [0.396, 'lieutenant', 'captain'],
    [0.87, 'captain', 'admiral'],
    [0.88, 'admiral', null],
  ])('at an accuracy of %d is %s, with %s next', (accuracy, level, next) => {
    expect(rankOf(played([accuracy, accuracy, accuracy]))).toMatchObject({ level, next });
  });

  it('weighs each game by its shots', () => {
    const [brief] = played([1]);
    expect(rankOf([...played([0.2, 0.2]), { ...brief, shots: 10 }])).toMatchObject({
      level: 'cadet',
      accuracy: 29,
    });
  });

  it('sets each game against the marks of its own rules', () => {
    const accuracies = [0.62, 0.65, 0.68];
    expect(rankOf(played(accuracies))).toMatchObject({ level: 'lieutenant', accuracy: 65 });
    expect(rankOf(played(accuracies, SALVO))).toMatchObject({ level: 'captain' });
    const mixed = rankOf([...played(accuracies), ...played(accuracies, SALVO)]);
    expect(mixed).toMatchObject({ level: 'captain', marks: { captain: 65 } });
  });
});
