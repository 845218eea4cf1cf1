import type { Database } from 'better-sqlite3';
import { HUNT_IS_OPEN } from './games';
import { countsFor } from './results';
import type { Mistake } from './drill-answers';

/** Only so many games give new drills, so that a long history never piles them up. */
const RECENT_GAMES = 10;

const IS_OWN = `NOT someone_elses AND ${countsFor('drills')}`;
/** A drill from a game whose hunt is open would be a hint for it. */
const RECENT = `SELECT game_id, play_order FROM results WHERE ${IS_OWN}
  AND game_id NOT IN (SELECT id FROM games WHERE ${HUNT_IS_OPEN})
  ORDER BY play_order DESC LIMIT ${RECENT_GAMES}`;

/** The mistakes that make drills. Each lasts only as long as its game. */
export class MistakeStore {
  constructor(private readonly database: Database) {}

  /** The recent games whose mistakes have not been picked yet, latest first. */
  unpickedGames(): string[] {
    return this.database
      .prepare<[], string>(
        `SELECT game_id FROM (${RECENT}) LEFT JOIN drill_picks USING (game_id)
         WHERE shots IS NULL ORDER BY play_order DESC`,
      )
      .pluck()
      .all();
  }

  /** Does nothing if the game has been deleted. */
  savePicks(gameId: string, shots: readonly number[]): void {
    this.database
      .prepare('REPLACE INTO drill_picks SELECT id, ? FROM games WHERE id = ?')
      .run(JSON.stringify(shots), gameId);
  }

  /** Those of recent games that have never been answered, the latest game's first. */
  untried(now: number): Mistake[] {
    return this.database
      .prepare<[number], Mistake>(
        `SELECT game_id AS gameId, pick.value AS shot
         FROM (${RECENT}) JOIN drill_picks USING (game_id),
           json_each(iif(json_valid(shots), shots, '[]')) AS pick
         WHERE NOT EXISTS (SELECT 1 FROM drill_answers AS answer
           WHERE answer.game_id = drill_picks.game_id AND shot = pick.value AND answered_at <= ?)
         ORDER BY play_order DESC, pick.key`,
      )
      .all(now);
  }

  /** Those that have been answered, however old their games, the soonest due first. */
  scheduled(now: number): (Mistake & { dueAt: number })[] {
    // With max(), SQLite takes the other columns from the same row.
    return this.database
      .prepare<[number], Mistake & { dueAt: number }>(
        `SELECT game_id AS gameId, shot, due_at AS dueAt FROM (
           SELECT game_id, shot, due_at, max(answered_at) FROM drill_answers
           WHERE game_id NOT NULL AND answered_at <= ? GROUP BY game_id, shot)
         CROSS JOIN results USING (game_id) WHERE ${IS_OWN} ORDER BY due_at`,
      )
      .all(now);
  }
}
