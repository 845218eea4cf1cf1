import { expect, test, vi } from 'vitest';
import { dateAfterKey, weeksOf } from './calendar';

test.each([
  [1, '2026-02-23', '2026-04-05'],
  [7, '2026-03-01', '2026-04-11'],
])('with weeks that begin on day %i, March has each date once', (firstWeekday, first, last) => {
  // The clocks go forward in this month.
  vi.stubEnv('TZ', 'America/Los_Angeles');
  const dates = weeksOf('2026-03-17', firstWeekday).flat();
  expect([dates[0], dates.at(-1), new Set(dates).size]).toEqual([first, last, 42]);
});

test.each([
  ['2027-01-01', 'ArrowLeft', '2026-12-31'],
  ['2028-02-28', 'ArrowRight', '2028-02-29'],
  ['2027-01-01', 'ArrowUp', '2026-12-25'],
  ['2027-01-01', 'ArrowDown', '2027-01-08'],
  ['2027-01-01', 'Home', '2026-12-28'],
  ['2027-01-01', 'End', '2027-01-03'],
  ['2027-03-31', 'PageUp', '2027-02-28'],
  ['2026-12-15', 'PageDown', '2027-01-15'],
  ['2026-12-15', 'Tab', undefined],
])('from %s, %s leads to %s', (date, key, expected) => {
  expect(dateAfterKey(date, key, 1)).toBe(expected);
});
