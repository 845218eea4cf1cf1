import type { Database } from 'better-sqlite3';
import type { DailyDay } from '../../contract/challenges';
import { isLate } from './lateness';

/** What the player has made of each date's challenge. */
export class DailyStore {
  constructor(private readonly database: Database) {}

  /** Each date's best standing, and the first game to reach it. */
  days(): DailyDay[] {
    const games = this.database
      .prepare<[], DailyDay>(
        `SELECT games.daily AS date, id, CASE WHEN NOT finished THEN 'under-way'
           WHEN results.daily IS NULL THEN 'resigned' WHEN late THEN 'late' ELSE 'played' END AS standing
         FROM games LEFT JOIN results ON game_id = id
         WHERE games.daily NOT NULL AND NOT games.someone_elses
         ORDER BY date, standing = 'played', standing = 'late', standing = 'under-way',
           games.play_order DESC`,
      )
      .all();
    return [...new Map(games.map((game) => [game.date, game])).values()];
  }

  /** Whether a game of `date` is under way, and a move in it at `now` would still be in time. */
  isStillInTime(date: string, now: number): boolean {
    return this.database
      .prepare<[string], number>(
        `SELECT played_at FROM games
         WHERE daily = ? AND NOT finished AND NOT late AND NOT someone_elses`,
      )
      .pluck()
      .all(date)
      .some((playedAt) => !isLate(date, playedAt, now));
  }

  /** The dates that count towards a streak, or that would without one game. */
  datesInTime(without = ''): Set<string> {
    return new Set(
      this.database
        .prepare<[string], string>(
          `SELECT games.daily FROM games JOIN results ON game_id = id
           WHERE games.daily NOT NULL AND results.daily NOT NULL AND NOT late AND id != ?`,
        )
        .pluck()
        .all(without),
    );
  }
}
