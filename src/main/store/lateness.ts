// A daily challenge counts if it is finished on its day, or just past midnight in the same sitting.
import { localDate } from '../../contract/local-date';

const HOUR_MS = 3_600_000;
/** How long after midnight a sitting may run on. */
const GRACE_MS = HOUR_MS;
/** A longer pause ends a sitting. */
const PAUSE_MS = HOUR_MS / 2;

/** Whether play at `now` is too late for the daily of `date`, when the last was at `previous`. */
export const isLate = (date: string, previous: number, now: number): boolean =>
  localDate(now - previous > PAUSE_MS ? now : now - GRACE_MS) > date;

/**
 * For a game from format 1 or export version 1, which kept neither its pauses nor its time zone.
 * One played in a single go is judged by the last zone on Earth, so that travelling cannot make it
 * late. Migration 002 does the same in SQL.
 */
export function wasLate(date: string, startedAt: number, playedAt: number): boolean {
  if (playedAt - startedAt > HOUR_MS) return isLate(date, playedAt, playedAt);
  return playedAt >= Date.parse(`${date}T00:00-12:00`) + 24 * HOUR_MS + GRACE_MS;
}
