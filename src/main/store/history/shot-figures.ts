import type { ShotFigures } from '../../../contract/statistics';
import { sumOf } from '../../../core/sums';
import type { Query } from './selection';

/** The games that ended alike, after one number of shots. */
interface Tally {
  rules: string;
  key: string;
  won: number;
  shots: number;
  games: number;
  hits: number;
  latest: number;
}

/** One entry for each way of playing under each name, the latest played first. */
export function shotFigures(query: Query): ShotFigures[] {
  // Grouped as the index is sorted, which is why the opponent is among the terms.
  const tallies = query<Tally>(
    `rules, rules_key AS key, won, shots, count(*) AS games, sum(hits) AS hits,
     max(play_order) AS latest`,
    'GROUP BY rules, opponent, won, shots, rules_key',
  ).sort((a, b) => b.latest - a.latest);

  return [...Map.groupBy(tallies, ({ key, rules }) => `${key} ${rules}`)].map(([id, alike]) => {
    const [{ rules, latest }] = alike as [Tally];
    const [last] = query<{ at: number }>('finished_at AS at', 'AND play_order = :latest', {
      latest,
    });
    const wins = alike.filter(({ won }) => won).sort((a, b) => a.shots - b.shots);
    return {
      id,
      rules,
      lastPlayedAt: last?.at ?? latest,
      shots: sumOf(alike, ({ shots, games }) => shots * games),
      hits: sumOf(alike, ({ hits }) => hits),
      shotsToWin: [...Map.groupBy(wins, ({ shots }) => shots)].map(([shots, same]) => ({
        shots,
        wins: sumOf(same, ({ games }) => games),
      })),
    };
  });
}
