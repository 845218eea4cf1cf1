import { closeSync, fsyncSync, openSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';

/** Every connection that writes the player's data is made here, so that a power cut loses nothing. */
export function connectToWrite(file: string): Database {
  const database = new Sqlite(file);
  try {
    // WAL's default, NORMAL, can lose the last commits.
    database.pragma('synchronous = FULL');
    // On macOS a plain fsync stops at the drive's cache.
    database.pragma('fullfsync = ON');
    database.pragma('checkpoint_fullfsync = ON');
    database.pragma('foreign_keys = ON');
    // Overwrites what is deleted, and the earlier copies of a row that has moved.
    database.pragma('secure_delete = ON');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

export function withDatabase<T>(database: Database, action: (database: Database) => T): T {
  try {
    return action(database);
  } finally {
    database.close();
  }
}

/** The last connection to close folds the -wal into the file, unless it is one that only reads. */
export function closeUnchanged(database: Database): void {
  try {
    withDatabase(new Sqlite(database.name, { readonly: true }), (reader) => {
      reader.pragma('user_version');
      database.close();
    });
  } catch {
    database.close();
  }
}

/** Waits until a file that no connection has open is on the disk. */
export function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * For a connection that runs the same few statements for every game of a history. A used
 * statement's memory is freed only when the collector gets to it, so each is prepared just once.
 */
export function reusingStatements(database: Database): Database {
  const prepare = database.prepare.bind(database);
  const statements = new Map<string, unknown>();
  return Object.assign(database, {
    prepare(sql: string): unknown {
      if (!statements.has(sql)) statements.set(sql, prepare(sql));
      return statements.get(sql);
    },
  });
}

/** A connection that sees the database as it stood at its first read, until it is closed. */
export const openSnapshot = (file: string): Database =>
  reusingStatements(new Sqlite(file, { readonly: true })).exec('BEGIN');

/** Has `query` take a file. It sees one state of it, and holds it open only until it has answered. */
export const onSnapshot =
  <Question extends unknown[], Answer>(
    query: (database: Database, ...question: Question) => Answer,
  ) =>
  (file: string, ...question: Question): Answer =>
    withDatabase(new Sqlite(file, { readonly: true }), (database) =>
      database.transaction(() => query(database, ...question))(),
    );
