import type { Database } from 'better-sqlite3';
import { replay, type Game, type Setup } from '../engine/game';
import type { Cell } from '../engine/grid';
import { ok, refuse, unwrap, type Result } from '../engine/result';
import { cellsSchema, movesSchema, setupSchema } from '../schemas';
import { recordResult } from './results';

export interface StoredGame {
  readonly game: Game;
  /** The enemy cells that the player has pencilled. */
  readonly pencil: readonly Cell[];
}

interface GameRow {
  setup: string;
  moves: string;
  pencil: string;
}

export class GameStore {
  constructor(
    private readonly database: Database,
    private readonly logError: (error: unknown) => void,
  ) {}

  create(setup: Setup, now: number): void {
    this.database
      .prepare('INSERT INTO games (id, started_at, played_at, setup) VALUES (?, ?, ?, ?)')
      .run(setup.id, now, now, JSON.stringify(setup));
  }

  /** Commits the game's moves, together with its result if it is over. */
  save(game: Game, now: number, playedMs: number): void {
    this.database.transaction(() => {
      this.database
        .prepare(
          'UPDATE games SET moves = ?, finished = ?, played_at = ?, play_ms = play_ms + ? WHERE id = ?',
        )
        .run(JSON.stringify(game.moves), game.outcome ? 1 : 0, now, playedMs, game.setup.id);
      if (game.outcome) recordResult(this.database, game);
    })();
  }

  savePencil(id: string, cells: readonly Cell[]): void {
    this.database
      .prepare('UPDATE games SET pencil = ? WHERE id = ?')
      .run(JSON.stringify(cells), id);
  }

  load(id: string): Result<StoredGame> {
    const row = this.database
      .prepare<[string], GameRow>('SELECT setup, moves, pencil FROM games WHERE id = ?')
      .get(id);
    if (!row) return refuse('no-such-game', 'That game no longer exists.');
    try {
      const setup = setupSchema.parse(JSON.parse(row.setup));
      const game = unwrap(replay(setup, movesSchema.parse(JSON.parse(row.moves))));
      return ok({ game, pencil: cellsSchema.parse(JSON.parse(row.pencil)) });
    } catch (error) {
      this.logError(error);
      return refuse('unreadable-game', `The record of game ${id} is damaged and cannot be read.`);
    }
  }

  /** Latest first. */
  unfinished(limit?: number): { id: string; playedAt: number }[] {
    return this.database
      .prepare<[number], { id: string; playedAt: number }>(
        'SELECT id, played_at AS playedAt FROM games WHERE NOT finished ORDER BY played_at DESC LIMIT ?',
      )
      .all(limit ?? -1);
  }

  deleteFinished(): void {
    this.database.exec('DELETE FROM games WHERE finished');
  }

  delete(id: string): void {
    this.database.prepare('DELETE FROM games WHERE id = ?').run(id);
  }
}
