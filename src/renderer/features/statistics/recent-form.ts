import type { TrendPoint } from '../../../contract/statistics';
import { meanByShots } from '../../../core/analysis/grading';
import { sumOf } from '../../../core/sums';

/** Over fewer games than this, a win rate only zigzags between 0 and 100. */
const FORM_GAMES = 10;

/** The record and the accuracy at point number `index`, including earlier points until it covers enough games. */
export function recentFormAt(
  points: readonly Omit<TrendPoint, 'time'>[],
  index: number,
): Pick<TrendPoint, 'games' | 'wins' | 'accuracy'> {
  const recent: Omit<TrendPoint, 'time'>[] = [];
  const games = (): number => sumOf(recent, (point) => point.games);
  for (const point of points.slice(0, index + 1).reverse()) {
    if (games() >= FORM_GAMES) break;
    recent.push(point);
  }
  return {
    games: games(),
    wins: sumOf(recent, ({ wins }) => wins),
    accuracy: meanByShots(recent, ({ accuracy }) => accuracy),
  };
}
