import Sqlite, { type Database } from 'better-sqlite3';
import { COMPUTER } from '../engine/sides';
import { ChallengeStore } from '../store/challenges';
import { GameStore } from '../store/games';
import type { TimedGame } from './record';

/**
 * Gathers checked games in a scratch database with the same tables as the player's. The player's
 * is then locked only for one copy, not for the minutes that checking can take.
 */
export class Staging {
  /** With no name, SQLite spills to a temporary file, which goes however the process ends. */
  readonly #scratch: Database = new Sqlite('');
  readonly #games = new GameStore(this.#scratch, console.error);
  readonly #challenges = new ChallengeStore(this.#scratch);

  constructor(databaseFile: string) {
    this.#scratch.prepare('ATTACH ? AS player').run(databaseFile);
    this.#scratch.pragma('player.synchronous = FULL');
    const tables = this.#scratch
      .prepare<[], string>(
        "SELECT sql FROM player.sqlite_schema WHERE name IN ('games', 'results', 'known_fleets')",
      )
      .pluck()
      .all();
    for (const table of tables) this.#scratch.exec(table);
  }

  /** False if the player has the game already, or it was added before. */
  add({ game, startedAt, finishedAt, playMs }: TimedGame): boolean {
    const { id, rules, layouts, challenge } = game.setup;
    const present = this.#scratch
      .prepare('SELECT 1 FROM player.games WHERE id = :id UNION SELECT 1 FROM games WHERE id = :id')
      .get({ id });
    if (present) return false;
    this.#games.put({ game, startedAt, playedAt: finishedAt, playMs, someoneElses: false });
    if (challenge) this.#challenges.markKnown(rules, layouts[COMPUTER]);
    return true;
  }

  commit(): void {
    this.#scratch.transaction(() =>
      this.#scratch.exec(`
        INSERT INTO player.games SELECT * FROM games;
        INSERT INTO player.results SELECT * FROM results;
        INSERT OR IGNORE INTO player.known_fleets SELECT * FROM known_fleets;
      `),
    )();
  }

  close(): void {
    this.#scratch.close();
  }
}
