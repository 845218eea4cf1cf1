import type { Trend, TrendPoint } from '../../../contract/statistics';
import { meanByShots } from '../../../core/analysis/grading';
import { sumOf } from '../../../core/sums';

export interface TrendGame {
  readonly finishedAt: number;
  readonly won: number;
  readonly accuracy: number | null;
  readonly shots: number;
}

const DAY_MS = 86_400_000;
/** Too few days make no line, so a short history is drawn game by game. */
const MIN_DAYS = 3;
const MAX_POINTS = 120;

/** The local day or month that holds `time`: when it begins, and when the next does. */
function periodOf(time: number, unit: 'day' | 'month'): [start: number, end: number] {
  const date = new Date(time);
  const [year, month, day] = [date.getFullYear(), date.getMonth(), date.getDate()];
  const start = (later: number): Date =>
    unit === 'day' ? new Date(year, month, day + later) : new Date(year, month + later);
  return [start(0).getTime(), start(1).getTime()];
}

const pointOf = (time: number, games: readonly TrendGame[]): TrendPoint => ({
  time,
  games: games.length,
  wins: sumOf(games, ({ won }) => won),
  accuracy: meanByShots(games, ({ accuracy }) => accuracy),
  shots: sumOf(games, ({ accuracy, shots }) => (accuracy === null ? 0 : shots)),
});

/** By date. A game dated in the future is given the date of the next one played, or else `now`. */
function byDate(played: readonly TrendGame[], now: number): TrendGame[] {
  let next = now;
  return played
    .toReversed()
    .map((game) => {
      if (game.finishedAt > now) return { ...game, finishedAt: next };
      next = game.finishedAt;
      return game;
    })
    .reverse()
    .sort((a, b) => a.finishedAt - b.finishedAt);
}

/** Groups games, given in order of play, into the finest periods that still make a readable chart. */
export function trendOf(played: readonly TrendGame[], now: number): Trend {
  const games = byDate(played, now);
  const span = (games.at(-1)?.finishedAt ?? 0) - (games[0]?.finishedAt ?? 0);
  const unit = span > MAX_POINTS * DAY_MS ? 'month' : 'day';
  const periods: { start: number; end: number; games: TrendGame[] }[] = [];
  for (const game of games) {
    const period = periods.at(-1);
    if (period && game.finishedAt < period.end) period.games.push(game);
    else {
      const [start, end] = periodOf(game.finishedAt, unit);
      periods.push({ start, end, games: [game] });
    }
  }
  return periods.length < MIN_DAYS && games.length <= MAX_POINTS
    ? { unit: 'game', points: played.map((game) => pointOf(game.finishedAt, [game])) }
    : { unit, points: periods.map(({ start, games }) => pointOf(start, games)) };
}
