import type { Database } from 'better-sqlite3';
import type { GamesPage, PlayOrder } from '../../contract/play';
import type { Challenge } from '../../core/challenges/code';
import { replay, type Game, type Setup } from '../../core/game/game';
import { movesSchema, setupSchema } from '../../core/game/schemas';
import type { Side } from '../../core/game/sides';
import { ok, refuse, unwrap, type Result } from '../../core/result';
import type { Cell } from '../../core/rules/grid';
import { sameRules } from '../../core/rules/rules';
import { isLate, wasLate } from './lateness';
import { parseNotes, type Marks, type Notes } from './notes';
import { recordResult } from './results';

export interface StoredGame {
  readonly game: Game;
  readonly notes: Notes;
  readonly someoneElses: boolean;
  /** A daily challenge that does not count for the streak. */
  readonly late: boolean;
}

/** All that is kept of a game that was played elsewhere, or in another file. */
export interface PortableGame {
  readonly game: Game;
  readonly startedAt: number;
  readonly playedAt: number;
  readonly playMs: number;
  readonly someoneElses: boolean;
  /** Left out by a source too old to say, and then judged by the times. */
  readonly late?: boolean;
  /** Its place in the order of play, where that is later than `playedAt`. */
  readonly order?: number;
  readonly pencil?: Notes;
  /** The columns of a game with a friend at another computer. An export has neither. */
  readonly exchange?: string | null;
  readonly unsettled?: boolean;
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

const dailyOf = ({ challenge }: Setup): string | null => challenge?.daily ?? null;

export class GameStore {
  constructor(
    private readonly database: Database,
    private readonly logError: (error: unknown) => void,
  ) {}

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

  /** Stores a game and its result, in place of any game with its id. Call it in a transaction. */
  put(whole: PortableGame): void {
    const { game, order, pencil = [[], []], someoneElses, late, ...rest } = whole;
    const { exchange = null, unsettled = false, ...times } = rest;
    const daily = dailyOf(game.setup);
    this.database
      .prepare(
        `REPLACE INTO games VALUES (:id, :finished, :startedAt, :playedAt, :playMs, :setup, :moves,
           :pencil, :order, :someoneElses, :daily, :late, :exchange, :unsettled)`,
      )
      .run({
        ...times,
        exchange,
        unsettled: Number(unsettled),
        id: game.setup.id,
        finished: Number(game.outcome !== null),
        setup: JSON.stringify(game.setup),
        moves: JSON.stringify(game.moves),
        pencil: JSON.stringify(pencil),
        order: Math.max(order ?? 0, times.playedAt),
        someoneElses: Number(someoneElses),
        daily,
        late: Number(daily !== null && (late ?? wasLate(daily, times.startedAt, times.playedAt))),
      });
    if (game.outcome) recordResult(this.database, game);
  }

  /** Commits the game's moves, together with its result if it is over. */
  save(game: Game, now: number, playedMs: number): void {
    this.database.transaction(() => {
      this.database
        .prepare(
          `UPDATE games SET moves = :moves, finished = :finished, played_at = :now,
             play_order = :order, play_ms = play_ms + :playedMs, late = late OR :late WHERE id = :id`,
        )
        .run({
          id: game.setup.id,
          moves: JSON.stringify(game.moves),
          finished: Number(game.outcome !== null),
          order: this.#nextOrder(now),
          now,
          playedMs,
          late: Number(this.#isLateMove(game.setup, now)),
        });
      if (game.outcome) recordResult(this.database, game);
    })();
  }

  savePencil(id: string, side: Side, cells: readonly Cell[]): void {
    this.database
      .prepare('UPDATE games SET pencil = json_replace(pencil, ?, json(?)) WHERE id = ?')
      .run(`$[${side}]`, JSON.stringify(cells), id);
  }

  saveMarks(id: string, marks: Marks): void {
    this.database
      .prepare(`UPDATE games SET pencil = json_set(pencil, '$[2]', json(?)) WHERE id = ?`)
      .run(JSON.stringify(marks), id);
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
      this.logError(error);
      return refuse('unreadable-game', { id });
    }
  }

  loadFinished(id: string): Result<Game> {
    const stored = this.load(id);
    if (!stored.ok) return stored;
    const { game } = stored.value;
    return game.outcome ? ok(game) : refuse('game-not-over');
  }

  anyFinished(): boolean {
    return this.database.prepare('SELECT 1 FROM games WHERE finished').get() !== undefined;
  }

  /** The game under way on all of a challenge's terms, if there is one. */
  unfinishedChallenge(
    { rules, level, first, layout }: Challenge,
    daily: string | null,
  ): string | undefined {
    return this.database
      .prepare<[object], string>(
        `SELECT setup FROM games WHERE NOT finished AND CASE WHEN json_valid(setup) THEN
           setup ->> '$.challenge' IS NOT NULL AND setup ->> '$.challenge.daily' IS :daily
           AND setup -> '$.layouts[1]' = :layout AND setup ->> '$.players[1].level' = :level
           AND setup ->> '$.first' = :first END`,
      )
      .pluck()
      .all({ daily, level, first, layout: JSON.stringify(layout) })
      .map((text) => setupSchema.safeParse(JSON.parse(text)).data)
      .find((setup) => setup && sameRules(setup.rules, rules))?.id;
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

  /** A game that is still in Resume stays, or its friend would never hear how it ended. */
  deleteFinished(): void {
    this.database.exec('DELETE FROM games WHERE finished AND NOT unsettled');
  }

  delete(id: string): void {
    this.database.prepare('DELETE FROM games WHERE id = ?').run(id);
  }

  /** The place in the order of play of the last move that is stored, or of the last forgetting. */
  latestOrder(): number {
    const latest = this.database.prepare<[], number | null>(
      `SELECT max(place) FROM (
         SELECT max(play_order) AS place FROM games WHERE NOT finished OR unsettled
         UNION ALL SELECT max(play_order) FROM results
         UNION ALL SELECT CAST(value AS INTEGER) FROM settings WHERE name = 'forgottenAt')`,
    );
    return latest.pluck().get() ?? 0;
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
    return Math.max(now, this.latestOrder() + 1);
  }
}
