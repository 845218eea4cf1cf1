import { expect, test } from 'vitest';
import { barePercent, chanceText, count, duration, list, percent, signed } from './format';

test.each([
  [45_400, '45 s'],
  [59_600, '1 min 0 s'],
  [725_000, '12 min 5 s'],
  [1234 * 3_600_000 + 20 * 60_000, '1,234 h 20 min'],
])('%i ms last %s', (milliseconds, text) => {
  expect(duration(milliseconds)).toBe(text);
});

test('only an impossible chance is 0%, and only a certain one 100%', () => {
  expect([0, 0.004, 0.005, 0.994, 0.995, 1].map(chanceText)).toEqual([
    '0%',
    'under 1%',
    '1%',
    '99%',
    'over 99%',
    '100%',
  ]);
});

test('only none is 0%, and only all is 100%', () => {
  const wins = [0, 1, 199, 398, 399, 400];
  expect(wins.map((won) => percent(won, 400)).join(' ')).toBe('0% <1% 50% >99% >99% 100%');
  expect(wins.map((won) => barePercent(won / 400)).join(' ')).toBe('0 <1 50 >99 >99 100');
  expect(percent(0.7 + 0.2 + 0.1)).toBe('100%');
});

test('numbers and lists take the language’s form', () => {
  expect([count(12_345), percent(2, 3), percent(0, 0), signed(1.26), signed(-0.01)]).toEqual([
    '12,345',
    '67%',
    '–',
    '+1.3',
    '0.0',
  ]);
  expect(list(['A1', 'B2', 'C3'])).toBe('A1, B2, C3');
  expect(list(['A1', 'B2'], { type: 'conjunction' })).toBe('A1 and B2');
});
