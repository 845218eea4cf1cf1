import { expect, test } from 'vitest';
import { CLASSIC } from '../rules/rules';
import { layoutAt } from '../testing';
import { dailyChallenge } from './daily';

// Players on different versions must meet the same fleet. Never update these.
test.each([
  ['2026-12-25', 'C7 down, B3 down, F6 down, G3 down, I7 across'],
  ['2027-01-01', 'J6 across, D1 across, D8 down, B2 across, C5 down'],
  ['2040-02-29', 'G4 across, F4 across, F2 down, A10 down, I6 across'],
])('the challenge for %s never shifts', (date, fleet) => {
  expect(dailyChallenge(date)).toEqual({
    rules: CLASSIC,
    level: 'captain',
    first: 0,
    layout: layoutAt(CLASSIC, ...fleet.split(', ')),
  });
});
