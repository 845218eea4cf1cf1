// When a mistake comes back, by the Free Spaced Repetition Scheduler.
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import type { Attempt } from '../store/drill-answers';
import { DAY_MS } from './due';

const MAX_GAP_DAYS = 365;

/** Replays all of a mistake's attempts, oldest first, so that none of the scheduler's state is stored. */
export function dueAfter(attempts: readonly Attempt[]): number {
  const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });
  let card = createEmptyCard(attempts[0]?.answeredAt);
  for (const { answeredAt, solved } of attempts)
    ({ card } = scheduler.next(card, answeredAt, solved ? Rating.Good : Rating.Again));
  // The scheduler's own `maximum_interval` lets a gap run a day over.
  return card.due.getTime() - Math.max(0, card.scheduled_days - MAX_GAP_DAYS) * DAY_MS;
}
