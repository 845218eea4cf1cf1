// A calendar's arithmetic, on dates written as 2026-01-31. Weekdays run from 1, Monday, to 7.
import { localDate, noonOf } from '../../../contract/local-date';

const WEEK = 7;

const addDays = (date: string, days: number): string => localDate(noonOf(date), -days);

/** Oldest first, ending with `today`. */
export const lastSevenDays = (today: string): string[] =>
  Array.from({ length: WEEK }, (_, day) => addDays(today, day + 1 - WEEK));

export const dayOf = (date: string): number => Number(date.slice(8));
export const monthOf = (date: string): string => date.slice(0, 7);

/** Counted from 0. */
const columnOf = (date: string, firstWeekday: number): number =>
  (new Date(noonOf(date)).getDay() - firstWeekday + WEEK) % WEEK;

/** The same day of another month, or its last if it is shorter. */
export function addMonths(date: string, months: number): string {
  const from = new Date(noonOf(date));
  const last = new Date(from.getFullYear(), from.getMonth() + months + 1, 0, 12);
  return localDate(last.getTime(), Math.max(0, last.getDate() - dayOf(date)));
}

/** Six whole weeks, which hold any month, from the one in which the month of `date` begins. */
export function weeksOf(date: string, firstWeekday: number): string[][] {
  const first = `${monthOf(date)}-01`;
  const start = addDays(first, -columnOf(first, firstWeekday));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: WEEK }, (_, day) => addDays(start, week * WEEK + day)),
  );
}

/** Where a key leads from `date`, if it is one of a calendar's. */
export function dateAfterKey(date: string, key: string, firstWeekday: number): string | undefined {
  if (key === 'PageUp' || key === 'PageDown') return addMonths(date, key === 'PageUp' ? -1 : 1);
  const column = columnOf(date, firstWeekday);
  const days = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -WEEK,
    ArrowDown: WEEK,
    Home: -column,
    End: WEEK - 1 - column,
  }[key];
  return days === undefined ? undefined : addDays(date, days);
}
