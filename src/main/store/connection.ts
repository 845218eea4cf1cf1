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
