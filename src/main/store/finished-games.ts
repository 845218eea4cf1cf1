// Finds the finished games for an export, reading round any damage.
import type { Database } from 'better-sqlite3';
import { parseGame } from './games';
import type { PortableGame } from './portable-games';
import { readableKeys, ReadableTable } from './readable-rows';

interface GameRow {
  id: string;
  finished: number;
  play_order: number;
  started_at: number;
  played_at: number;
  play_ms: number;
  setup: string;
  moves: string;
  someone_elses: number;
  late: number;
}

function parsePortable(row: GameRow): PortableGame | undefined {
  const times = { startedAt: row.started_at, playedAt: row.played_at, playMs: row.play_ms };
  try {
    const game = parseGame(row);
    const sound = game.outcome && Object.values(times).every(Number.isSafeInteger);
    const marks = { someoneElses: row.someone_elses === 1, late: row.late === 1 };
    return sound ? { game, ...times, ...marks } : undefined;
  } catch {
    return undefined;
  }
}

export class FinishedGames {
  /** In order of play, and then those known only by their results. */
  readonly ids: readonly string[];
  /** Reads a game's row. That may be possible where the index of ids is damaged. */
  readonly #readers = new Map<string, () => unknown>();

  /** Finds them all, or only the one with this `id`. */
  constructor(database: Database, id?: string) {
    if (id === undefined) this.#findAll(new ReadableTable(database, 'games'));
    else {
      const row = database.prepare('SELECT * FROM games WHERE finished AND id = ?').get(id);
      if (row) this.#readers.set(id, () => row);
    }
    const recorded = id === undefined ? readableKeys(database, 'results', 'game_id').values : [];
    const ids = new Set([...this.#readers.keys(), ...recorded]);
    this.ids = [...ids].filter((each) => typeof each === 'string');
  }

  /** Returns undefined unless the game can be read, and replays to its end. */
  load(id: string): PortableGame | undefined {
    const row = this.#readers.get(id)?.() as GameRow | undefined;
    return row && parsePortable(row);
  }

  #findAll(games: ReadableTable): void {
    const places = games.rowids.flatMap((rowid) => {
      const row = games.row(rowid) as GameRow | undefined;
      return row?.finished ? [{ id: row.id, order: row.play_order, rowid }] : [];
    });
    for (const { id, rowid } of places.sort((a, b) => a.order - b.order))
      this.#readers.set(id, () => games.row(rowid));
  }
}
