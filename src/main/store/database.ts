import Sqlite, { type Database } from 'better-sqlite3';
import first from './migrations/001-first.sql?raw';

/** Migration number n takes the database from `user_version` n - 1 to n. */
const MIGRATIONS = [first];

export function openDatabase(file: string): Database {
  const database = new Sqlite(file);
  database.pragma('journal_mode = WAL');
  // WAL's default, NORMAL, can lose the last commits in a power cut.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');

  const version = database.pragma('user_version', { simple: true }) as number;
  for (const [index, migration] of MIGRATIONS.entries())
    if (index >= version)
      database.transaction(() => {
        database.exec(migration);
        database.pragma(`user_version = ${index + 1}`);
      })();
  return database;
}
