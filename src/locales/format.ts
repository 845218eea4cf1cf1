import { noonOf } from '../contract/local-date';
import type { DirectionWords } from '../core/rules/coordinates';
import { currentLocale, dateLocale } from './locale';
import { translate } from './translate';

/** Shown in place of a missing number. */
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

/** Equal to 1, allowing for floating-point error. */
export const isCertain = (share: number): boolean => share >= 1 - 1e-9;

/** Rounding never makes a little look like none, or most look like all. */
function bounded(
  format: (share: number) => string,
  under: 'chance.under' | 'figure.under',
  over: 'chance.over' | 'figure.over',
): (share: number) => string {
  return (share) => {
    if (share > 0 && share < 0.005) return translate(under, { percent: format(0.01) });
    if (share >= 0.995 && !isCertain(share)) return translate(over, { percent: format(0.99) });
    return format(share);
  };
}

const shortPercent = bounded(wholePercent, 'figure.under', 'figure.over');

/** Such as "0%", "<1%", "67%", ">99%" or "100%". */
export const percent = (part: number, whole = 1): string =>
  whole === 0 ? NO_FIGURE : shortPercent(part / whole);

/** The same without the sign, where there is no room for it. */
export const barePercent = bounded(
  (share) => count(Math.round(share * 100)),
  'figure.under',
  'figure.over',
);

/** The same for a sentence: "under 1%". */
export const chanceText = bounded(wholePercent, 'chance.under', 'chance.over');

/** Such as "45 s", "12 min 5 s" or "31 h 20 min". */
export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return translate('duration.seconds', { seconds });
  if (minutes < 60) return translate('duration.minutes', { minutes, seconds: seconds % 60 });
  return translate('duration.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** "A, B, C" unless `options` ask for an "and" or an "or". */
export const list = (
  items: readonly string[],
  options: Intl.ListFormatOptions = { type: 'conjunction', style: 'narrow' },
): string => new Intl.ListFormat(currentLocale(), options).format(items);

/** Sorts names as they are shown. */
export const alphabetically = (a: string, b: string): number => a.localeCompare(b, currentLocale());

/** Chinese and Japanese punctuation holds its own space. */
export const spaceAfter = (sentence: string): string =>
  /[\u3000-\u303f\uff00-\uff65]$/.test(sentence) ? '' : ' ';

/** Joins sentences into a paragraph, skipping any that are absent. */
export const sentences = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts
    .filter((part) => typeof part === 'string')
    .reduce((text, part) => text + (text && spaceAfter(text)) + part, '');

/** What a player may type for the way that a ship lies. */
export const directionWords = (): DirectionWords => ({
  across: translate('typed.across').split(','),
  down: translate('typed.down').split(','),
});

/** From 1, Monday, to 7. */
export const firstWeekday = (): number =>
  (
    new Intl.Locale(dateLocale()) as Intl.Locale & { getWeekInfo(): { firstDay: number } }
  ).getWeekInfo().firstDay;

/** In the system's time zone. */
export const date = (time: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(time).toLocaleString(dateLocale(), options);

export const dateAndTime = (time: number): string =>
  date(time, { dateStyle: 'medium', timeStyle: 'short' });

/** A date that is written as 2026-01-31. */
export const dayName = (day: string): string => date(noonOf(day), { dateStyle: 'medium' });
