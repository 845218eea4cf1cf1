import { isDeepStrictEqual } from 'node:util';
import Sqlite, { type Database } from 'better-sqlite3';
import type { Game } from '../../core/game/game';
import { ChallengeStore } from './challenges';
import { connectToWrite } from './connection';
import { DrillAnswerStore, type DrillAnswer } from './drill-answers';
import { GameStore, type WholeGame } from './games';
import { reusingStatements } from './statements';

/** What an import does with a game. One that is `claimed` was held as someone else's. */
export type Arrival = 'added' | 'mended' | 'claimed' | 'skipped';

const TABLES = ['games', 'results', 'known_fleets', 'drill_answers'];

interface HeldRow {
  startedAt: number;
  playedAt: number;
  playMs: number;
  order: number;
  someoneElses: number;
}

/** A backup's copy of a game may stop halfway, where an export has the whole. */
const isEndingOf = (held: Game, whole: Game): boolean =>
  !held.outcome &&
  isDeepStrictEqual(held.setup.layouts, whole.setup.layouts) &&
  isDeepStrictEqual(held.moves, whole.moves.slice(0, held.moves.length));

/**
 * Gathers checked games in temporary tables, which hide the player's tables of the same names. The
 * player's file is then locked only for one copy, not for the minutes that checking can take.
 */
export class Staging {
  readonly #writer: Database;
  /** Sees the player's tables. */
  readonly #reader: Database;

  constructor(databaseFile: string) {
    this.#reader = reusingStatements(new Sqlite(databaseFile, { readonly: true }));
    this.#writer = reusingStatements(connectToWrite(databaseFile));
    const definitions = this.#reader
      .prepare<[string], string>(
        'SELECT sql FROM sqlite_schema WHERE name IN (SELECT value FROM json_each(?))',
      )
      .pluck()
      .all(JSON.stringify(TABLES));
    for (const sql of definitions) this.#writer.exec(sql.replace('CREATE', 'CREATE TEMP'));
    this.#writer.exec('BEGIN');
  }

  /** A game that is held and can be read is replaced only by its own ending, and never becomes someone else's. */
  add(arriving: WholeGame): Arrival {
    const { id } = arriving.game.setup;
    if (this.#writer.prepare('SELECT 1 FROM temp.games WHERE id = ?').get(id)) return 'skipped';
    const row = this.#reader
      .prepare<[string], HeldRow>(
        `SELECT started_at AS startedAt, played_at AS playedAt, play_ms AS playMs,
           play_order AS "order", someone_elses AS someoneElses FROM games WHERE id = ?`,
      )
      .get(id);
    if (!row) return this.#stage(arriving, 'added');
    const someoneElses = arriving.someoneElses && row.someoneElses === 1;
    const held = new GameStore(this.#reader, () => undefined).load(id);
    if (!held.ok) return this.#stage({ ...arriving, someoneElses }, 'mended');
    if (!arriving.someoneElses && isEndingOf(held.value.game, arriving.game))
      return this.#stage(arriving, 'mended');
    if (held.value.someoneElses === someoneElses) return 'skipped';
    const { game, late } = held.value;
    return this.#stage({ ...row, game, late, someoneElses }, 'claimed');
  }

  /** False if the answer is held, or was already gathered. */
  addAnswer(answer: DrillAnswer): boolean {
    return (
      !new DrillAnswerStore(this.#reader).has(answer) &&
      new DrillAnswerStore(this.#writer).add(answer)
    );
  }

  /** Copies all that was gathered to the player's tables, in one transaction. */
  commit(): void {
    const writer = this.#writer;
    writer.exec('COMMIT');
    writer
      .transaction(() => {
        for (const table of TABLES)
          writer.exec(`REPLACE INTO main.${table} SELECT * FROM temp.${table}`);
        new ChallengeStore(writer).assistGamesAgainstKnownFleets();
      })
      .immediate();
    // The log is now as large as the import, and the main process would freeze over emptying it.
    try {
      writer.pragma('main.wal_checkpoint(TRUNCATE)');
    } catch (error) {
      // The games are stored, so the import has not failed.
      console.error(error);
    }
  }

  close(): void {
    this.#reader.close();
    this.#writer.close();
  }

  #stage(whole: WholeGame, arrival: Arrival): Arrival {
    new GameStore(this.#writer, console.error).put(whole);
    new ChallengeStore(this.#writer).markMet(whole);
    return arrival;
  }
}
