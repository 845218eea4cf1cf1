import type { TrendPoint } from '../../../contract/statistics';

/** Over fewer games than this, a win rate only zigzags between 0 and 100. */
const FORM_GAMES = 10;

/** The record at point number `index`, including earlier points until it covers enough games. */
export function recentFormAt(
  points: readonly Pick<TrendPoint, 'games' | 'wins'>[],
  index: number,
): { games: number; wins: number } {
  const form = { games: 0, wins: 0 };
  for (const { games, wins } of points.slice(0, index + 1).reverse()) {
    if (form.games >= FORM_GAMES) break;
    form.games += games;
    form.wins += wins;
  }
  return form;
}
