import Sqlite, { type Database } from 'better-sqlite3';
import { knownFleet, play } from '../../core/game/game';
import { modeOf } from '../../core/game/mode';
import { COMPUTER, PLAYER } from '../../core/game/sides';
import { unwrap } from '../../core/result';
import { ChallengeStore } from './challenges';
import { connectToWrite, reusingStatements } from './connection';
import { DrillAnswerStore, type DrillAnswer } from './drill-answers';
import { GameStore } from './games';
import { isCompletedBy, isSameSide } from './import-merge';
import { putGame, type PortableGame } from './portable-games';
import type { StoredPuzzle } from './puzzles/row';
import { replaysToSolve } from './puzzles/solved';
import { PuzzleStore } from './puzzles/store';

/**
 * What an import does with a game. A `mended` one replaces a damaged or incomplete copy, and a
 * `claimed` one was stored as someone else's.
 */
export type ImportOutcome = 'added' | 'mended' | 'claimed' | 'skipped';

const TABLES = ['games', 'results', 'known_fleets', 'drill_answers', 'puzzles'];

interface HeldRow {
  startedAt: number;
  playedAt: number;
  playMs: number;
  order: number;
  someoneElses: number;
  matchLog: string | null;
  awaitingAck: number;
}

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
  add(imported: PortableGame): ImportOutcome {
    const { id } = imported.game.setup;
    if (this.#writer.prepare('SELECT 1 FROM temp.games WHERE id = ?').get(id)) return 'skipped';
    const row = this.#reader
      .prepare<[string], HeldRow>(
        `SELECT started_at AS startedAt, played_at AS playedAt, play_ms AS playMs,
           play_order AS "order", someone_elses AS someoneElses,
           exchange AS matchLog, unsettled AS awaitingAck
         FROM games WHERE id = ?`,
      )
      .get(id);
    // A game that was already the player's own was marked when they saw its fleet.
    const stage = (game: PortableGame, outcome: ImportOutcome): ImportOutcome =>
      this.#stage(row?.someoneElses === 0 ? game : this.#assistedIfKnown(game), outcome);
    if (!row) return stage(imported, 'added');
    const someoneElses = imported.someoneElses && row.someoneElses === 1;
    const remote = { matchLog: row.matchLog, awaitingAck: row.awaitingAck === 1 };
    const held = new GameStore(this.#reader).load(id);
    if (!held.ok)
      // Someone else's copy of a game between two computers is from the other side.
      return imported.someoneElses && !someoneElses && modeOf(imported.game.setup) === 'remote'
        ? 'skipped'
        : stage({ ...imported, ...remote, someoneElses }, 'mended');
    const { game, late } = held.value;
    // The stored match log ends where the stored copy does, so both are replaced.
    if (!imported.someoneElses && isCompletedBy(game, imported.game))
      return stage(imported, 'mended');
    if (held.value.someoneElses === someoneElses) return 'skipped';
    if (!isSameSide(game, imported.game)) return stage(imported, 'claimed');
    return stage({ ...row, ...remote, game, late, someoneElses }, 'claimed');
  }

  /** False if the answer is held, or was already gathered. */
  addAnswer(answer: DrillAnswer): boolean {
    return (
      !new DrillAnswerStore(this.#reader).has(answer) &&
      new DrillAnswerStore(this.#writer).add(answer)
    );
  }

  /** False if the solve is held, or was already gathered. It replaces a damaged or unsolved copy. */
  addPuzzle(solved: StoredPuzzle): boolean {
    const staged = new PuzzleStore(this.#writer);
    const held = new PuzzleStore(this.#reader).load(solved.id);
    const isHeld = held.ok && held.value.solved && replaysToSolve(held.value);
    if (isHeld || staged.load(solved.id).ok) return false;
    staged.add(solved);
    return true;
  }

  /** Copies all that was gathered to the player's tables, in one transaction. */
  commit(): void {
    const writer = this.#writer;
    writer.exec('COMMIT');
    writer
      .transaction(() => {
        // First, or an imported hunt would be assisted by its own fleet.
        new ChallengeStore(writer).assistGamesAgainstKnownFleets();
        for (const table of TABLES)
          writer.exec(`REPLACE INTO main.${table} SELECT * FROM temp.${table}`);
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

  /** A hunt that was left open elsewhere may be for a fleet that the player has seen here. */
  #assistedIfKnown(imported: PortableGame): PortableGame {
    const { game, someoneElses } = imported;
    const unassisted = !someoneElses && game.hunt?.open && !game.hunt.assisted;
    const fleet = unassisted && knownFleet(game.setup, COMPUTER);
    return fleet && new ChallengeStore(this.#reader).isKnown(game.setup.rules, fleet)
      ? { ...imported, game: unwrap(play(game, { kind: 'hint', by: PLAYER })) }
      : imported;
  }

  #stage(imported: PortableGame, outcome: ImportOutcome): ImportOutcome {
    putGame(this.#writer, imported);
    new ChallengeStore(this.#writer).markChallengeKnown(imported);
    return outcome;
  }
}
