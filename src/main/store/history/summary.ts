import type { Database } from 'better-sqlite3';
import type {
  HabitMaps,
  HeadToHead,
  StatisticsSummary,
  Totals,
} from '../../../contract/statistics';
import type { GameStore } from '../games';
import { ownGames, type Selection } from './selection';
import { trendOf, type TrendGame } from './trend';

/** Habits change, so the maps draw on no more games than this. */
const HABIT_GAMES = 500;

type Query = <Row>(columns: string, rest?: string) => Row[];

function streakOf(games: readonly TrendGame[]): StatisticsSummary['streak'] {
  let [current, best] = [0, 0];
  for (const { won } of games) {
    current = won ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/** Boards of different rules cannot be added up, so the maps follow the latest game's rules. */
function habitMaps(query: Query, games: GameStore): HabitMaps | null {
  const recent = query<{ id: string; rules: string; key: string; fleet: Buffer; opening: Buffer }>(
    'game_id AS id, rules, rules_key AS key, fleet, opening',
    `ORDER BY play_order DESC LIMIT ${HABIT_GAMES}`,
  );
  for (const latest of recent) {
    const stored = games.load(latest.id);
    if (!stored.ok) continue;
    const { rules } = stored.value.game.setup;
    const alike = recent.filter((game) => game.key === latest.key && game.rules === latest.rules);
    const shares = (column: 'fleet' | 'opening'): number[] => {
      const counts = new Array<number>(rules.size ** 2).fill(0);
      for (const game of alike)
        for (const cell of game[column]) counts[cell] = (counts[cell] ?? 0) + 1;
      return counts.map((count) => count / alike.length);
    };
    return { rules, games: alike.length, hiding: shares('fleet'), opening: shares('opening') };
  }
  return null;
}

/** Hops along the index from name to name, where DISTINCT would read every game. */
const ruleNames = (database: Database): string[] =>
  database
    .prepare<[], string>(
      `WITH RECURSIVE names (name) AS (
         SELECT min(rules) FROM results UNION ALL
         SELECT (SELECT min(rules) FROM results WHERE rules > name) FROM names WHERE name NOT NULL
       ) SELECT name FROM names WHERE name NOT NULL`,
    )
    .pluck()
    .all();

export function summarise(
  database: Database,
  games: GameStore,
  selection: Selection,
): StatisticsSummary {
  const { where, parameters } = ownGames(selection);
  const from =
    (condition: string): Query =>
    <Row>(columns: string, rest = '') =>
      database
        .prepare<Selection['parameters'], Row>(
          `SELECT ${columns} FROM results WHERE ${where} AND ${condition} ${rest}`,
        )
        .all(parameters);
  const solo = from('friend IS NULL');
  const played = solo<TrendGame>('finished_at AS finishedAt, won, accuracy', 'ORDER BY play_order');

  return {
    ruleNames: ruleNames(database),
    totals: solo<Totals>(
      `rules, opponent, count(*) AS games, sum(won) AS wins, sum(shots) AS shots,
       sum(hits) AS hits, sum(play_ms) AS playMs`,
      'GROUP BY rules, opponent',
    ),
    streak: streakOf(played),
    shotsToWin: solo('shots, count(*) AS wins', 'AND won GROUP BY shots ORDER BY shots'),
    trend: trendOf(played, selection.now),
    habits: habitMaps(solo, games),
    headToHead: from('friend IS NOT NULL')<HeadToHead>(
      `min(player, friend) AS first, max(player, friend) AS second,
       sum(won = (player <= friend)) AS firstWins, sum(won != (player <= friend)) AS secondWins`,
      'GROUP BY 1, 2 ORDER BY max(play_order) DESC',
    ),
  };
}
