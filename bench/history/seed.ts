import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { App } from '../../e2e/support/app.ts';
import { importSource } from '../../scripts/lib/bundle.mjs';

const HISTORY_MS = 2 * 365 * 86_400_000;

/** A profile whose database the app made, and the finished games in it. */
export interface Pool {
  readonly app: App;
  readonly ids: readonly string[];
}

export async function createPool(): Promise<Pool> {
  const app = await App.create();
  await app.launch();
  await app.quit();
  const { playPool } = (await importSource('bench/history/pool.ts')) as typeof import('./pool.ts');
  const database = new Sqlite(app.database.file);
  const ids = await playPool(database);
  database.close();
  return { app, ids };
}

/** Copies the rows of `table` that `clones` points at, with some columns changed. */
function cloneRows(
  database: Database,
  table: string,
  key: string,
  changes: Record<string, string>,
): void {
  const columns = database.pragma(`table_info(${table})`) as { name: string }[];
  const values = columns.map(({ name }) => changes[name] ?? name).join();
  database.exec(
    `INSERT INTO ${table} SELECT ${values} FROM clones CROSS JOIN ${table} ON ${key} = original`,
  );
}

/** A profile with `count` reviewed games spread over two years, and `unfinished` games under way. */
export async function createProfile(pool: Pool, count: number, unfinished = 1): Promise<App> {
  const app = await App.create();
  copyFileSync(pool.app.database.file, app.database.file);
  const database = new Sqlite(app.database.file);
  // The app turns its own journal back on.
  database.pragma('journal_mode = MEMORY');
  database.exec('CREATE TEMP TABLE clones (clone TEXT, original TEXT, at INTEGER)');
  const insert = database.prepare('INSERT INTO clones VALUES (?, ?, ?)');
  const now = Date.now();
  database.transaction(() => {
    for (let index = 0; index < count; index++) {
      const at = now - Math.round(HISTORY_MS * (1 - (index + 1) / count));
      insert.run(randomUUID(), pool.ids[index % pool.ids.length], at);
    }
    const underWay = database.prepare('SELECT id FROM games WHERE NOT finished').pluck().get();
    for (let index = 1; index < unfinished; index++)
      insert.run(randomUUID(), underWay, now - index * 60_000);
    cloneRows(database, 'games', 'id', {
      id: 'clone',
      started_at: 'at - play_ms',
      played_at: 'at',
      play_order: 'at',
      setup: 'replace(setup, original, clone)',
    });
    cloneRows(database, 'results', 'game_id', {
      game_id: 'clone',
      finished_at: 'at',
      play_order: 'at',
    });
    cloneRows(database, 'reviews', 'game_id', { game_id: 'clone' });
    for (const id of pool.ids) database.prepare('DELETE FROM games WHERE id = ?').run(id);
    database.exec('DELETE FROM deleted_games');
  })();
  database.pragma('journal_mode = WAL');
  database.close();
  return app;
}

/** Drops the review of the oldest game, which is Classic, and gives its id. */
export function unreviewOldest(app: App): string {
  const database = new Sqlite(app.database.file);
  const id = database.prepare('SELECT game_id FROM results ORDER BY play_order').pluck().get();
  database.prepare('DELETE FROM reviews WHERE game_id = ?').run(id);
  database.close();
  return id as string;
}
