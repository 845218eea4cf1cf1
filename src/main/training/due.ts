// Which of the player's mistakes are due, from what is stored alone.
import { localDate } from '../../contract/local-date';
import type { Mistake } from '../store/drill-answers';
import type { MistakeStore } from '../store/mistakes';

export const DAY_MS = 24 * 60 * 60_000;

/** Counted on the player's calendar: a drill is due for the whole of its day. */
export const daysUntil = (time: number, now: number): number =>
  (Date.parse(localDate(time)) - Date.parse(localDate(now))) / DAY_MS;

export interface DueMistakes {
  /** Those due for repetition come before those never tried. */
  readonly due: Mistake[];
  /** The days until the first of the others comes back. */
  readonly nextInDays: number | null;
}

export function dueMistakes(
  mistakes: MistakeStore,
  now: number,
  isUsable: (mistake: Mistake) => boolean = () => true,
): DueMistakes {
  const scheduled = mistakes.scheduled(now).filter(isUsable);
  const later = scheduled.find(({ dueAt }) => daysUntil(dueAt, now) > 0);
  const returned = later ? scheduled.slice(0, scheduled.indexOf(later)) : scheduled;
  return {
    due: [...returned, ...mistakes.untried(now).filter(isUsable)],
    nextInDays: later ? daysUntil(later.dueAt, now) : null,
  };
}
