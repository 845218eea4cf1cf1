export const count = (number: number): string => number.toLocaleString('en');

export const plural = (number: number, noun: string): string =>
  `${count(number)} ${noun}${number === 1 ? '' : 's'}`;

/** A dash when there is nothing to divide by. */
export const percent = (part: number, whole = 1): string =>
  whole === 0 ? '–' : `${Math.round((100 * part) / whole)}%`;

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Rounding never makes a possible thing look impossible, or an uncertain one certain. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return chance >= 0.995 && chance < 1 - 1e-9 ? 'over 99%' : percent(chance);
}

export const signed = (value: number): string =>
  value.toLocaleString('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

/** Such as "45 s", "12 min 5 s" or "31 h 20 min". */
export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${count(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

export const sum = <T>(items: readonly T[], worth: (item: T) => number): number =>
  items.reduce((total, item) => total + worth(item), 0);
