// What the stored puzzles add up to: best times, streaks and the lists that show them.
import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import {
  localDate,
  longestStreakOf,
  noonOf,
  standingStreak,
  streakOf,
} from '../../../contract/local-date';
import type {
  DailyPuzzle,
  PuzzleRecord,
  PuzzleResult,
  PuzzleStatistics,
  SavedPuzzle,
  UnfinishedPuzzle,
} from '../../../contract/puzzles';
import { dailyPuzzleOf } from '../../../core/puzzles/daily';
import { heightOf, PUZZLE_GRADES, PUZZLE_SIZES, widthOf } from '../../../core/puzzles/puzzle';
import { isLate } from '../lateness';
import type { StoredPuzzle } from './row';
import { PuzzleStore } from './store';

const RECENT_SOLVES = 20;

const RECORDED = `solved = 1 AND origin IN ('made', 'daily')`;

/** A best time needs a puzzle that was new to the player, and no hint. */
const TIMED = `hints = 0 AND NOT known AND play_ms >= 0 AND NOT EXISTS (
  SELECT 1 FROM puzzles AS earlier
  WHERE earlier.daily = puzzles.daily AND earlier.solved = 1 AND earlier.played_at < puzzles.played_at
)`;

const dateSchema = z.iso.date();

export class PuzzleRecords {
  readonly #store: PuzzleStore;

  constructor(private readonly database: Database) {
    this.#store = new PuzzleStore(database);
  }

  /** All that the page may know of it. */
  shown(stored: StoredPuzzle): SavedPuzzle {
    const { id, puzzle, origin, grade, date, moves, hints, playMs } = stored;
    const result = stored.solved ? this.#resultOf(stored) : null;
    return { id, puzzle, origin, grade, date, moves, hints, playMs, result };
  }

  unfinished(): UnfinishedPuzzle[] {
    return this.#store
      .toResume()
      .map((stored) => ({ ...this.shown(stored), playedAt: stored.playedAt }));
  }

  daily(now: number): DailyPuzzle {
    const [date, yesterday] = [localDate(now), localDate(now, 1)];
    const { size, grade } = dailyPuzzleOf(date);
    const [today, last] = [this.#store.attemptOn(date), this.#store.attemptOn(yesterday)];
    const inOvertime = last && !last.solved && !last.late && !isLate(yesterday, last.playedAt, now);
    const dates = this.#datesInTime();
    return {
      date,
      size,
      grade,
      attempt: today ? { solved: today.solved, playMs: today.playMs, hints: today.hints } : null,
      streak: standingStreak(dates, now, inOvertime ? yesterday : null),
      longestStreak: longestStreakOf(dates),
    };
  }

  statistics(): PuzzleStatistics {
    const recent = this.#store.latestSolved(RECENT_SOLVES).map((stored) => {
      const { id, origin, grade, date, hints, playMs, puzzle, playedAt } = stored;
      const sides = { width: widthOf(puzzle), height: heightOf(puzzle) };
      return { id, origin, grade, date, hints, playMs, ...sides, solvedAt: playedAt };
    });
    return { records: this.#records(), recent, knowsRules: this.#store.anySolved() };
  }

  /** By size and then by grade. */
  #records(): PuzzleRecord[] {
    const rows = this.database
      .prepare<[], PuzzleRecord>(
        `SELECT size, grade, count(*) AS solved, sum(hints > 0) AS solvedWithHints,
           min(play_ms) FILTER (WHERE ${TIMED}) AS bestMs
         FROM puzzles WHERE ${RECORDED} GROUP BY size, grade`,
      )
      .all();
    return PUZZLE_SIZES.flatMap((size) =>
      PUZZLE_GRADES.flatMap((grade) => rows.filter((it) => it.size === size && it.grade === grade)),
    );
  }

  /** As things stood when it was solved. A row saved before it came first, whatever a wrong clock says. */
  #resultOf({ id, puzzle, origin, grade, date, playedAt, playMs }: StoredPuzzle): PuzzleResult {
    if (origin === 'entered' || origin === 'tutorial')
      return { bestMs: null, isBest: false, streak: null };
    const { bestMs = null, timed } =
      this.database
        .prepare<[object], { bestMs: number | null; timed: number | null }>(
          `SELECT min(play_ms) FILTER (WHERE id != :id) AS bestMs, max(id = :id) AS timed
           FROM puzzles WHERE ${RECORDED} AND ${TIMED}
             AND size = :size AND grade = :grade
             AND (played_at <= :playedAt OR rowid < (SELECT rowid FROM puzzles WHERE id = :id))`,
        )
        .get({ id, size: widthOf(puzzle), grade, playedAt }) ?? {};
    const isBest = timed === 1 && playMs < (bestMs ?? Infinity);
    if (!date) return { bestMs, isBest, streak: null };
    const dates = this.#datesInTime();
    return { bestMs, isBest, streak: dates.has(date) ? streakOf(dates, noonOf(date)) : 0 };
  }

  #datesInTime(): Set<string> {
    const dates = this.database.prepare<[], string>(
      'SELECT daily FROM puzzles WHERE daily NOT NULL AND solved AND NOT late',
    );
    return new Set(
      dates
        .pluck()
        .all()
        .filter((date) => dateSchema.safeParse(date).success),
    );
  }
}
