import { hash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { Puzzle } from '../../../core/puzzles/puzzle';
import { formatPuzzle } from '../../../core/puzzles/text';
import { ok, refuse, type Result } from '../../../core/result';
import { UNTOUCHED } from './progress';
import { formatPuzzleRow, parsePuzzleRow, PUZZLE_COLUMNS, type StoredPuzzle } from './row';

const fingerprint = (puzzle: Puzzle): string =>
  `puzzle:${hash('sha256', formatPuzzle(puzzle)).slice(0, 16)}`;

/** A damaged row is left out of every list. */
export class PuzzleStore {
  constructor(private readonly database: Database) {}

  load(id: string): Result<StoredPuzzle> {
    const row = this.database.prepare('SELECT * FROM puzzles WHERE id = ?').get(id);
    if (!row) return refuse('no-such-puzzle');
    const stored = parsePuzzleRow(row);
    return stored ? ok(stored) : refuse('unreadable-puzzle');
  }

  /** One statement, so a move and the solve that it makes are stored together. */
  save(stored: StoredPuzzle): void {
    const values = PUZZLE_COLUMNS.map((column) => `:${column}`).join();
    this.database.prepare(`REPLACE INTO puzzles VALUES (${values})`).run(formatPuzzleRow(stored));
  }

  /** Saves it, and remembers one that could be met again as a daily puzzle. */
  add(stored: StoredPuzzle): void {
    this.save(stored);
    if (stored.origin !== 'daily' && stored.origin !== 'entered') return;
    this.database
      .prepare('INSERT OR IGNORE INTO known_fleets VALUES (?)')
      .run(fingerprint(stored.puzzle));
  }

  /** Adds a puzzle in place of any made one that was never touched. */
  begin(stored: StoredPuzzle): void {
    this.database.transaction(() => {
      this.database.exec(
        `DELETE FROM puzzles WHERE solved = 0 AND origin = 'made' AND ${UNTOUCHED}`,
      );
      this.add(stored);
    })();
  }

  /** Whether it was ever a daily or entered puzzle here, even one that has been deleted. */
  isKnown(puzzle: Puzzle): boolean {
    const known = this.database.prepare('SELECT 1 FROM known_fleets WHERE fingerprint = ?');
    return known.get(fingerprint(puzzle)) !== undefined;
  }

  addTime(id: string, playedMs: number): void {
    this.database
      .prepare('UPDATE puzzles SET play_ms = play_ms + ? WHERE id = ? AND NOT solved')
      .run(playedMs, id);
  }

  delete(id: string): void {
    this.database.prepare('DELETE FROM puzzles WHERE id = ?').run(id);
  }

  deleteSolved(): void {
    this.database.exec('DELETE FROM puzzles WHERE solved = 1');
  }

  anySolved(): boolean {
    return this.database.prepare('SELECT 1 FROM puzzles WHERE solved = 1').get() !== undefined;
  }

  /** The last played first. */
  toResume(): StoredPuzzle[] {
    return this.#list(
      `solved = 0 AND NOT dismissed AND (origin = 'entered' OR NOT (${UNTOUCHED}))
       ORDER BY played_at DESC`,
    );
  }

  /** The same puzzle, if it is under way as a tutorial, or else as anything but one. */
  underWay(puzzle: Puzzle, asTutorial: boolean): StoredPuzzle | undefined {
    return this.#list(
      `solved = 0 AND text = ? AND (origin = 'tutorial') = ? ORDER BY daily NOT NULL DESC`,
      formatPuzzle(puzzle),
      Number(asTutorial),
    )[0];
  }

  /** A date has several only after an import or a repair, and then the first solve stands. */
  attemptOn(date: string): StoredPuzzle | undefined {
    return this.#list('daily = ? ORDER BY solved DESC, played_at', date)[0];
  }

  /** Newest first, without the tutorial. */
  latestSolved(limit: number): StoredPuzzle[] {
    return this.#list(`solved = 1 AND origin != 'tutorial' ORDER BY played_at DESC LIMIT ?`, limit);
  }

  #list(where: string, ...values: unknown[]): StoredPuzzle[] {
    const rows = this.database.prepare(`SELECT * FROM puzzles WHERE ${where}`).all(...values);
    return rows.flatMap((row) => parsePuzzleRow(row) ?? []);
  }
}
