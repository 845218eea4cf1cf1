import type { Database } from 'better-sqlite3';
import type { HabitMaps, StatisticsSummary } from '../../../contract/statistics';
import { countsFor, SCORE } from '../results';
import type { GameStore } from '../games';
import { headToHead } from './head-to-head';
import { ownGames, type Query, type Selection } from './selection';
import { tally } from './tallies';
import { trendOf, type TrendGame } from './trend';

/** Habits change, so the maps draw on no more games than this. */
const HABIT_GAMES = 500;

function winStreakOf(games: readonly TrendGame[]): StatisticsSummary['streak'] {
  let [current, best] = [0, 0];
  for (const { won } of games) {
    current = won ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/** Boards of different rules cannot be added up, so the maps follow the latest game's rules. */
function habitMaps(query: Query, games: GameStore): HabitMaps | null {
  const latestFirst = `ORDER BY play_order DESC LIMIT ${HABIT_GAMES}`;
  const recent = query<{ id: string; name: string; key: string }>(
    'game_id AS id, rules AS name, rules_key AS key',
    latestFirst,
  );
  for (const { id, name, key } of recent) {
    const stored = games.load(id);
    if (!stored.ok) continue;
    const { rules } = stored.value.game.setup;
    const alike = query<{ fleet: Buffer; opening: Buffer }>(
      'fleet, opening',
      `AND +rules = :name AND +rules_key = :key ${latestFirst}`,
      { name, key },
    );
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

/** A loose index scan, since DISTINCT would read every game. */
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
    <Row>(columns: string, rest = '', values = {}) =>
      database
        .prepare<Selection['parameters'], Row>(
          `SELECT ${columns} FROM results WHERE ${where} AND ${condition} ${rest}`,
        )
        .all({ ...parameters, ...values });
  const solo = from(countsFor('statistics'));
  const played = solo<TrendGame>(
    `finished_at AS finishedAt, won, accuracy, ${SCORE} AS shots`,
    'ORDER BY play_order',
  );

  return {
    ruleNames: ruleNames(database),
    ...tally(solo),
    streak: winStreakOf(played),
    trend: trendOf(played, selection.now),
    habits: habitMaps(solo, games),
    headToHead: headToHead(from('friend IS NOT NULL')),
  };
}
