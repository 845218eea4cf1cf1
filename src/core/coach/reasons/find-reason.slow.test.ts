import { expect, it } from 'vitest';
import { gradeOf, isBad } from '../../analysis/grading';
import { oddsOf } from '../../analysis/odds';
import { CLASSIC, RULE_SETS, SALVO } from '../../rules/rules';
import { seeds } from '../../testing';
import { asShooter, explainedHunt, HOUSE_RULES } from './testing';

it.each([...RULE_SETS, ...HOUSE_RULES])(
  'reasons are given to just the bad shots, in $name',
  (rules) => {
    for (const shot of explainedHunt(rules, asShooter('lieutenant'), 1, oddsOf)) {
      expect(shot.reason !== undefined).toBe(isBad(shot));
    }
  },
);

it.each([CLASSIC, SALVO])(
  'reasons are specific for nine in ten Mistakes and Blunders in $name',
  (rules) => {
    const reasons = (['lieutenant', 'captain'] as const)
      .flatMap((level) =>
        seeds(2).flatMap((seed) => explainedHunt(rules, asShooter(level), seed, oddsOf)),
      )
      .filter((shot) => shot.reason && gradeOf(shot) !== 'inaccuracy');
    const specific = reasons.filter(({ reason }) => reason.code !== 'likelier');
    expect(specific.length / reasons.length).toBeGreaterThanOrEqual(0.9);
  },
);
