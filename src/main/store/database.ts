import { statSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { backUpBeforeMigrating, listBackups } from './backups';
import { connectToWrite } from './connection';
import { isReadOnly, StorageError } from './faults';
import { formatOf, migrate, MIGRATIONS } from './migrations';

const sizeOf = (path: string): number | undefined =>
  statSync(path, { throwIfNoEntry: false })?.size;

/** Changes nothing: a connection that could write would fold the -wal into the file on closing. */
function storedFormat(file: string): number {
  const size = sizeOf(file);
  if (!size) {
    // SQLite would take a missing or emptied file for a new one, and delete its -wal.
    if (sizeOf(`${file}-wal`) || listBackups(file).length > 0)
      throw new StorageError('damaged', `${file} is missing or empty.`);
    return 0;
  }
  // Only a connection that can write can undo a first launch that was killed half way.
  const database = new Sqlite(file, { readonly: sizeOf(`${file}-journal`) === undefined });
  try {
    return formatOf(database);
  } finally {
    database.close();
  }
}

/** Reads only the header and the schema, so it takes no longer as games pile up. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database {
  // SQLite would open it for reading, and stay that way after it was mended.
  if (isReadOnly(file)) throw new StorageError('read-only', `${file} cannot be written.`);
  const format = storedFormat(file);
  if (format > migrations.length) throw new StorageError('newer', `${file} has format ${format}.`);

  const database = connectToWrite(file);
  try {
    database.pragma('journal_mode = WAL');
    if (format < migrations.length) {
      if (format > 0) backUpBeforeMigrating(database);
      migrate(database, migrations);
    }
    database.pragma('foreign_keys = ON');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
