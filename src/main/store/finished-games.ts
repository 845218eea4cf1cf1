// Finds the finished games for an export, reading round any damage.
import type { Database } from 'better-sqlite3';
import { parseGame, type WholeGame } from './games';
import { readableKeys, readableRowids, unlessDamaged } from './readable-rows';

interface GameRow {
  started_at: number;
  played_at: number;
  play_ms: number;
  setup: string;
  moves: string;
  someone_elses: number;
}

function parseWhole(row: GameRow): WholeGame | undefined {
  const times = { startedAt: row.started_at, playedAt: row.played_at, playMs: row.play_ms };
  try {
    const game = parseGame(row);
    const sound = game.outcome && Object.values(times).every(Number.isSafeInteger);
    return sound ? { game, ...times, someoneElses: row.someone_elses === 1 } : undefined;
  } catch {
    return undefined;
  }
}

export class FinishedGames {
  /** In order of play, and then those known only by their results. */
  readonly ids: readonly string[];
  /** A game's own row may be readable where the index of ids is not. */
  readonly #rowids = new Map<string, number>();

  /** Finds them all, or only the one with this `id`. */
  constructor(
    private readonly database: Database,
    id?: string,
  ) {
    const places = id === undefined ? this.#findAll() : this.#find(id);
    for (const place of places) this.#rowids.set(place.id, place.rowid);
    const recorded = id === undefined ? readableKeys(database, 'results', 'game_id').values : [];
    const ids = new Set([...this.#rowids.keys(), ...recorded]);
    this.ids = [...ids].filter((each) => typeof each === 'string');
  }

  /** Gives nothing unless the game can be read, and replays to its end. */
  load(id: string): WholeGame | undefined {
    const row = unlessDamaged(() =>
      this.database
        .prepare<[number | null], GameRow>('SELECT * FROM games WHERE rowid = ?')
        .get(this.#rowids.get(id) ?? null),
    );
    return row && parseWhole(row);
  }

  #find(id: string): { id: string; rowid: number }[] {
    return this.database
      .prepare<[string], { id: string; rowid: number }>(
        'SELECT id, rowid FROM games WHERE finished AND id = ?',
      )
      .all(id);
  }

  #findAll(): { id: string; rowid: number }[] {
    const rowids = readableRowids(this.database, 'games');
    const query = this.database.prepare<[number], { id: string; rowid: number; place: number }>(
      'SELECT id, rowid, play_order AS place FROM games WHERE finished AND rowid = ?',
    );
    return [...rowids.values]
      .flatMap((rowid) => unlessDamaged(() => query.get(rowid)) ?? [])
      .sort((a, b) => a.place - b.place);
  }
}
