import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import type { Game } from '../../core/game/game';
import { PLAYER } from '../../core/game/sides';
import type { GameStore } from './games';
import { readPrivate, writePrivate } from './private-settings';

export const FRIEND_KEY = `CASE WHEN json_valid(setup) THEN setup ->> '$.players[1].key' END`;

const AWAITS_FLEET = `CASE WHEN json_valid(setup) THEN setup ->> '$.layouts[1]' = 'sealed'
  AND setup ->> '$.dispute' IS NULL AND setup ->> '$.stopped' IS NOT 'deleted' END`;

export interface RemoteSave {
  readonly game: Game;
  readonly log: string;
  readonly complete: boolean;
  readonly now: number;
  /** The time played since it was last asked. */
  readonly lap: () => number;
}

/** What a game with a friend at another computer keeps beyond any other. */
export class RemoteGameStore {
  constructor(
    private readonly database: Database,
    private readonly games: GameStore,
  ) {}

  /** The private seed of this player's key, made at first need. Backups and repairs carry it. */
  identitySeed(): string {
    const stored = readPrivate(this.database, 'identitySeed', z.string().min(1));
    if (stored) return stored;
    const seed = randomBytes(32).toString('hex');
    writePrivate(this.database, 'identitySeed', seed);
    return seed;
  }

  /** Whether the player has ever asked for the internet. Earlier releases noted that in each game. */
  usesInternet(): boolean {
    const query = `SELECT 1 FROM games WHERE exchange IS NOT NULL
      AND CASE WHEN json_valid(exchange) THEN exchange ->> '$.reach' = 'anywhere' END`;
    return (
      readPrivate(this.database, 'usesInternet', z.boolean()) ??
      this.database.prepare(query).get() !== undefined
    );
  }

  allowInternet(): void {
    writePrivate(this.database, 'usesInternet', true);
  }

  log(id: string): string | undefined {
    const query = 'SELECT exchange FROM games WHERE id = ? AND exchange IS NOT NULL';
    return this.database.prepare<[string], string>(query).pluck().get(id);
  }

  /** Whether any game has this id, or had it. */
  isTaken(id: string): boolean {
    const query =
      'SELECT 1 FROM games WHERE id = :id UNION SELECT 1 FROM deleted_games WHERE id = :id';
    return this.database.prepare(query).get({ id }) !== undefined;
  }

  wasDeleted(id: string): boolean {
    return this.database.prepare('SELECT 1 FROM deleted_games WHERE id = ?').get(id) !== undefined;
  }

  /**
   * The latest games with this friend that are in Resume, and then finished ones whose fleet has
   * not been verified.
   */
  awaitingAckWith(key: string, limit: number): string[] {
    return this.database
      .prepare<[string, number], string>(
        `SELECT id FROM games WHERE exchange IS NOT NULL AND ${FRIEND_KEY} = ?
           AND (unsettled OR ${AWAITS_FLEET})
         ORDER BY unsettled DESC, play_order DESC LIMIT ?`,
      )
      .pluck()
      .all(key, limit);
  }

  /** Commits the match log with the game that follows from it, which may be new or already over. */
  save({ game, log, complete, now, lap }: RemoteSave): void {
    const { database, games } = this;
    const { id, dispute, players } = game.setup;
    database.transaction(() => {
      const isNew = !this.isTaken(id);
      if (isNew) games.create(game.setup, now);
      const played = isNew || this.#hasAdvanced(game);
      const held = game.outcome && games.loadFinished(id);
      database
        .prepare(
          `UPDATE games SET setup = ?, moves = ?, exchange = ?,
             unsettled = ? AND (unsettled OR NOT finished) WHERE id = ?`,
        )
        .run(JSON.stringify(game.setup), JSON.stringify(game.moves), log, Number(!complete), id);
      const result = ({ shots, weaponsUsed, outcome }: Game): unknown => [
        shots.length,
        weaponsUsed.length,
        outcome,
      ];
      if (held?.ok && isDeepStrictEqual(result(held.value), result(game))) {
        const query = 'UPDATE results SET disputed = ?, player = ?, friend = ? WHERE game_id = ?';
        const names = players.map((seat) => ('name' in seat ? seat.name : null));
        database.prepare(query).run(Number(dispute !== undefined), ...names, id);
        return;
      }
      if (!played && !game.outcome) return;
      // An answer that was sent before a resignation arrived adds a move to a game that had ended.
      if (held)
        for (const table of ['results', 'reviews', 'drill_picks'])
          database.prepare(`DELETE FROM ${table} WHERE game_id = ?`).run(id);
      const playedMs = lap();
      games.save(game, now, isNew ? 0 : playedMs);
    })();
  }

  /** The id need not be a stored game's: a declined offer counts as deleted too. */
  delete(id: string): void {
    this.games.delete(id);
    this.database.prepare('INSERT OR IGNORE INTO deleted_games VALUES (?)').run(id);
  }

  /** Deletes a game and saves another, or does neither. */
  replace(id: string, save: () => unknown): void {
    this.database.transaction(() => {
      this.delete(id);
      save();
    })();
  }

  stopWaiting(id: string): void {
    this.database.prepare('UPDATE games SET unsettled = 0 WHERE id = ? AND finished').run(id);
  }

  /**
   * Whether a fleet, a toss or a move was added. A new name or a stop does not move the game up in
   * Resume.
   */
  #hasAdvanced({ setup, moves }: Game): boolean {
    const query = `SELECT 1 FROM games WHERE id = ? AND moves = ? AND CASE WHEN json_valid(setup) THEN
      (setup ->> '$.layouts[0]' = 'sealed') = ? AND (setup ->> '$.tossed' IS NULL) = ? END`;
    const stage = [setup.layouts[PLAYER] === 'sealed', !setup.tossed].map(Number);
    return !this.database.prepare(query).get(setup.id, JSON.stringify(moves), ...stage);
  }
}
