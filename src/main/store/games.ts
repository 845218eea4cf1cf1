import type { Database } from 'better-sqlite3';
import type { GamesPage, PlayOrder } from '../../contract/play';
import { replay, type Game, type Setup } from '../../core/game/game';
import { movesSchema, setupSchema } from '../../core/game/schemas';
import { ok, refuse, unwrap, type Result } from '../../core/result';
import { isLate } from './lateness';
import { NoteStore, parseNotes, type Notes } from './notes';
import { recordHunt, recordResult } from './results';

export interface StoredGame {
  readonly game: Game;
  readonly notes: Notes;
  readonly someoneElses: boolean;
  /** A daily challenge that does not count for the streak. */
  readonly late: boolean;
}

interface GameRow {
  setup: string;
  moves: string;
  pencil: string;
  someone_elses: number;
  late: number;
}

/** Throws unless the stored text replays. */
export const parseGame = (row: Pick<GameRow, 'setup' | 'moves'>): Game =>
  unwrap(
    replay(setupSchema.parse(JSON.parse(row.setup)), movesSchema.parse(JSON.parse(row.moves))),
  );

export const dailyOf = ({ challenge }: Setup): string | null => challenge?.daily ?? null;

/** SQL for a row of `games` whose hunt is open. It is written so as to use the index of Resume. */
export const HUNT_IS_OPEN = '((NOT finished OR unsettled) AND finished AND exchange IS NULL)';

/** The rows of `games`, as play creates, advances, lists and deletes them. */
export class GameStore {
  readonly notes: NoteStore;

  /** `logError` is given the reason why a game cannot be read. */
  constructor(
    private readonly database: Database,
    private readonly logError?: (error: unknown) => void,
  ) {
    this.notes = new NoteStore(database);
  }

  create(setup: Setup, now: number, late = false): void {
    this.database
      .prepare(
        `INSERT INTO games (id, started_at, played_at, play_order, setup, daily, late)
         VALUES (:id, :now, :now, :order, :setup, :daily, :late)`,
      )
      .run({
        id: setup.id,
        now,
        order: this.#nextOrder(now),
        setup: JSON.stringify(setup),
        daily: dailyOf(setup),
        late: Number(late),
      });
  }

  /** Commits a fleet that was placed after its game was created. */
  saveSetup(setup: Setup): void {
    this.database
      .prepare('UPDATE games SET setup = ? WHERE id = ?')
      .run(JSON.stringify(setup), setup.id);
  }

  /** Commits the game's moves, together with its result if it is over. */
  save(game: Game, now: number, playedMs: number): void {
    this.database.transaction(() => {
      this.database
        .prepare(
          `UPDATE games SET moves = :moves, finished = :finished, played_at = :now,
             play_order = :order, play_ms = play_ms + :playedMs, late = late OR :late,
             unsettled = unsettled OR :hunting WHERE id = :id`,
        )
        .run({
          id: game.setup.id,
          moves: JSON.stringify(game.moves),
          finished: Number(game.outcome !== null),
          hunting: Number(game.hunt?.open ?? false),
          order: this.#nextOrder(now),
          now,
          playedMs,
          late: Number(this.#isLateMove(game.setup, now)),
        });
      if (game.outcome) recordResult(this.database, game);
    })();
  }

  /** Commits the moves of a hunt. The game's times stay as they were, so it cannot become late. */
  saveHunt(game: Game): void {
    this.database.transaction(() => {
      this.database
        .prepare('UPDATE games SET moves = ?, unsettled = ? WHERE id = ?')
        .run(JSON.stringify(game.moves), Number(game.hunt?.open ?? false), game.setup.id);
      recordHunt(this.database, game);
    })();
  }

  load(id: string): Result<StoredGame> {
    const row = this.database
      .prepare<[string], GameRow>(
        'SELECT setup, moves, pencil, someone_elses, late FROM games WHERE id = ?',
      )
      .get(id);
    if (!row) return refuse('no-such-game');
    try {
      const game = parseGame(row);
      const notes = parseNotes(row.pencil);
      return ok({ game, notes, someoneElses: row.someone_elses === 1, late: row.late === 1 });
    } catch (error) {
      this.logError?.(error);
      return refuse('unreadable-game', { id });
    }
  }

  loadFinished(id: string): Result<Game> {
    const stored = this.load(id);
    if (!stored.ok) return stored;
    const { game } = stored.value;
    return game.outcome ? ok(game) : refuse('game-not-over');
  }

  /** A finished game, unless showing it would give away a fleet that the player is still hunting. */
  loadToShow(id: string): Result<Game> {
    const hunting = this.database.prepare(`SELECT 1 FROM games WHERE id = ? AND ${HUNT_IS_OPEN}`);
    return hunting.get(id) ? refuse('hunt-open') : this.loadFinished(id);
  }

  anyFinished(): boolean {
    return this.database.prepare('SELECT 1 FROM games WHERE finished').get() !== undefined;
  }

  /** Latest first. A page costs the same wherever it lies. */
  unfinished({ limit = -1, from }: Partial<GamesPage> = {}): (PlayOrder & { playedAt: number })[] {
    const newer = from?.towards === 'newer';
    const [beyond, way] = newer ? ['>', 'ASC'] : ['<', 'DESC'];
    const games = this.database
      .prepare<[object], PlayOrder & { playedAt: number }>(
        `SELECT id, play_order AS "order", played_at AS playedAt FROM games
         WHERE (NOT finished OR unsettled) ${from ? `AND (play_order, id) ${beyond} (:order, :id)` : ''}
         ORDER BY play_order ${way}, id ${way} LIMIT :limit`,
      )
      .all({ ...from, limit });
    return newer ? games.reverse() : games;
  }

  /** A remote game that is still in Resume stays, or the friend would never hear how it ended. */
  deleteFinished(): void {
    this.database.exec('DELETE FROM games WHERE finished AND (NOT unsettled OR exchange IS NULL)');
  }

  delete(id: string): void {
    this.database.prepare('DELETE FROM games WHERE id = ?').run(id);
  }

  /**
   * The place in the order of play of the player's last move, or of the last forgetting. Results
   * before `from` are not searched, since thousands of them may be someone else's.
   */
  latestOrder(from = 0): number {
    const latest = this.database.prepare<[number], number | null>(
      `SELECT max(place) FROM (
         SELECT max(play_order) AS place FROM games WHERE NOT finished OR unsettled
         UNION ALL SELECT max(play_order) FROM results WHERE play_order >= ? AND NOT someone_elses
         UNION ALL SELECT CAST(value AS INTEGER) FROM settings WHERE name = 'forgottenAt')`,
    );
    return latest.pluck().get(from) ?? 0;
  }

  #isLateMove(setup: Setup, now: number): boolean {
    const daily = dailyOf(setup);
    if (daily === null) return false;
    const previous = this.database.prepare<[string], number>(
      'SELECT played_at FROM games WHERE id = ?',
    );
    return isLate(daily, previous.pluck().get(setup.id) ?? now, now);
  }

  #nextOrder(now: number): number {
    return Math.max(now, this.latestOrder(now) + 1);
  }
}
