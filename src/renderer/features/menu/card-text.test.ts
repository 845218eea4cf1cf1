import { expect, test } from 'vitest';
import { LEVELS } from '../../../core/game/sides';
import { nextToBeat, todayText, weekOf } from './card-text';

test.each([
  [[], 'cadet'],
  [['cadet'], 'lieutenant'],
  [['captain'], 'admiral'],
  [['cadet', 'admiral'], 'lieutenant'],
  [LEVELS, undefined],
])('after beating %j, the next is %s', (beaten, next) => {
  const opponents = LEVELS.map((level) => [level, { beaten: beaten.includes(level) }]);
  expect(nextToBeat(Object.fromEntries(opponents))).toBe(next);
});

const today = '2026-03-02';

test.each([
  [{ date: '2026-03-01', standing: 'played', score: { shots: 40 } }, 'A new fleet to find'],
  [{ date: today, standing: 'under-way' }, 'Under way'],
  [{ date: today, standing: 'played', hunting: true }, 'Under way'],
  [{ date: today, standing: 'played', score: { shots: 51 } }, 'Sunk in 51 shots'],
  [{ date: today, standing: 'resigned' }, 'Resigned'],
])('with %j, today reads %s', (day, text) => {
  expect(todayText({ today, days: [day] })).toBe(text);
});

test('the week marks only the days that counted, across the end of a month', () => {
  const days = [
    { date: '2026-02-23', standing: 'played' },
    { date: '2026-02-24', standing: 'played' },
    { date: '2026-02-28', standing: 'late' },
    { date: '2026-03-01', standing: 'played' },
  ];
  expect(weekOf({ today, days })).toEqual([true, false, false, false, false, true, false]);
});
