// When a mistake comes back, by the Free Spaced Repetition Scheduler.
import { DefaultScheduler, Rating } from 'ts-fsrs';
import { localDate } from '../../contract/local-date';
import type { Attempt } from '../store/drill-answers';

const DAY_MS = 24 * 60 * 60_000;
const MAX_GAP_DAYS = 365;

/** Replays all of a mistake's attempts, oldest first, so that none of the scheduler's state is stored. */
export async function dueAfter(attempts: readonly Attempt[]): Promise<number> {
  const scheduler = await DefaultScheduler({
    version: 'FSRS-6',
    enableShortTerm: false,
    enableFuzz: false,
    maximumInterval: MAX_GAP_DAYS,
  });
  let card = scheduler.newCard({ now: new Date(attempts[0]?.answeredAt ?? NaN) });
  for (const { answeredAt, solved } of attempts) {
    const grade = solved ? Rating.Good : Rating.Again;
    ({ card } = scheduler.review({ card, grade, now: new Date(answeredAt) }));
  }
  return card.dueAt.getTime();
}

/** Counted on the player's calendar: a drill is due for the whole of its day. */
export const daysUntil = (time: number, now: number): number =>
  (Date.parse(localDate(time)) - Date.parse(localDate(now))) / DAY_MS;
