export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A dash when there is nothing to divide by. */
export const percent = (part: number, whole = 1): string =>
  whole === 0 ? '–' : `${Math.round((100 * part) / whole)}%`;

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
