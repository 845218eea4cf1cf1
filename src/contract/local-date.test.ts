import { expect, test, vi } from 'vitest';
import { localDate, streakOf } from './local-date';

test.each([
  ['Pacific/Auckland', '2027-03-15', '2027-03-14'],
  ['America/Los_Angeles', '2027-03-14', '2027-03-13'],
])('in %s the date is the local one', (zone, today, yesterday) => {
  vi.stubEnv('TZ', zone);
  const time = Date.parse('2027-03-14T12:00Z');
  expect([localDate(time), localDate(time, 1)]).toEqual([today, yesterday]);
});

test.each([
  [[], 0],
  [['2027-01-01'], 1],
  [['2026-12-30', '2026-12-31'], 2],
  [['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'], 3],
  [['2026-12-29', '2026-12-30'], 0],
])('on 1 January, having played %j, the streak is %i', (played, streak) => {
  expect(streakOf(new Set(played), new Date(2027, 0, 1, 9).getTime())).toBe(streak);
});
