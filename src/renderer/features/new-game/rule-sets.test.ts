import { expect, test } from 'vitest';
import { CLASSIC, type Rules } from '../../../core/rules/rules';
import { describeRules } from './rule-sets';

test.each<[Partial<Rules>, string]>([
  [{}, '5 ships on 10×10, one shot a turn.'],
  [
    { fleet: [{ name: 'Tug', length: 2 }], turn: 'again' },
    '1 ship on 10×10, fire again after a hit.',
  ],
  [
    { turn: 'salvo', touching: false, namesHits: true },
    '5 ships on 10×10, salvos, no touching, hits name the ship.',
  ],
  [
    {
      fleet: (['sonar', 'strike', 'sonar'] as const).map((weapon) => ({
        name: weapon,
        length: 2,
        weapon,
      })),
    },
    '3 ships on 10×10, one shot a turn. Weapons: Air strike, Sonar.',
  ],
])('%j is described', (changes, description) => {
  expect(describeRules({ ...CLASSIC, ...changes })).toBe(description);
});
