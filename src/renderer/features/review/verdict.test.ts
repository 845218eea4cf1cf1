import { expect, it } from 'vitest';
import { CLASSIC } from '../../../core/rules/rules';
import { verdict } from './verdict';

const [C4, D7] = [23, 36];

it.each([
  [0, 0.62, 'No ship could fit at C4. D7 had a 62% chance.'],
  [0.08, 0.18, 'C4 had an 8% chance. D7 had an 18% chance.'],
  [0.001, 1, 'C4 had a chance of under 1%. D7 was a certain hit.'],
  [0.11, 0.999, 'C4 had an 11% chance. D7 had a chance of over 99%.'],
  [0.4, 0.3, 'C4 had a 40% chance.'],
  [0.1, null, 'Every cell was as likely as C4, so this was pure chance.'],
  [1, null, 'C4 was a certain hit.'],
])('a chance of %f beside one of %s is put plainly', (chance, best, sentence) => {
  const rival = best === null ? null : { cell: D7, chance: best };
  expect(verdict(CLASSIC, C4, { chance, rival })).toBe(sentence);
});
