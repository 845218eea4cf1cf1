import { currentLocale } from './locale';
import { say } from './say';

/** Stands where there is no figure to give. */
export const NO_FIGURE = '–';

/** A formatter is slow to make, so there is one a language. */
function numberFormat(options?: Intl.NumberFormatOptions): (value: number) => string {
  const made: Partial<Record<string, Intl.NumberFormat>> = {};
  return (value) =>
    (made[currentLocale()] ??= new Intl.NumberFormat(currentLocale(), options)).format(value);
}

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export const count = numberFormat();
export const compact = numberFormat({ notation: 'compact' });
export const decimal = numberFormat(ONE_DECIMAL);
export const signed = numberFormat({ ...ONE_DECIMAL, signDisplay: 'exceptZero' });
const wholePercent = numberFormat({ style: 'percent' });

export const percent = (part: number, whole = 1): string =>
  whole === 0 ? NO_FIGURE : wholePercent(part / whole);

/** Rounding never makes a possible thing look impossible, or an uncertain one certain. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.005) return say('chance.under', { percent: percent(0.01) });
  if (chance >= 0.995 && chance < 1 - 1e-9) return say('chance.over', { percent: percent(0.99) });
  return percent(chance);
}

/** Such as "45 s", "12 min 5 s" or "31 h 20 min". */
export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return say('duration.seconds', { seconds });
  if (minutes < 60) return say('duration.minutes', { minutes, seconds: seconds % 60 });
  return say('duration.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** "A, B, C" unless `options` ask for an "and" or an "or". */
export const list = (
  items: readonly string[],
  options: Intl.ListFormatOptions = { type: 'unit', style: 'short' },
): string => new Intl.ListFormat(currentLocale(), options).format(items);

/** In the system's form and time zone. */
export const date = (time: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(time).toLocaleString(undefined, options);

export const dateAndTime = (time: number): string =>
  date(time, { dateStyle: 'medium', timeStyle: 'short' });
