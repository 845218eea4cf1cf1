import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { retryIfLockedSync } from '../system/file-locks';
import { backUpBeforeMigrating, listBackups } from './backups';
import { closeUnchanged, connectToWrite, withDatabase } from './connection';
import { isReadOnly, StorageError } from './faults';
import { formatOf, migrate, MIGRATIONS } from './migrations';

/** The file appears whole or not at all, so an empty one is always damage. */
export function createDatabase(file: string, migrations = MIGRATIONS): void {
  const newFile = `${file}.new`;
  for (const suffix of ['', '-journal'])
    retryIfLockedSync(() => rmSync(newFile + suffix, { force: true }));
  withDatabase(connectToWrite(newFile), (database) => migrate(database, migrations));
  retryIfLockedSync(() => renameSync(newFile, file));
}

const isFirstLaunch = (file: string): boolean =>
  !existsSync(file) && !existsSync(`${file}-wal`) && listBackups(file).length === 0;

/** Changes nothing: a connection that could write would fold the -wal into the file on closing. */
function storedFormat(file: string): number {
  // SQLite would take a missing or emptied file for a new one, and delete its -wal.
  if (!statSync(file, { throwIfNoEntry: false })?.size)
    throw new StorageError('damaged', `${file} is missing or empty.`);
  // Only a connection that can write can undo a switch to WAL mode that was killed half way.
  return withDatabase(new Sqlite(file, { readonly: !existsSync(`${file}-journal`) }), formatOf);
}

/** Reads only the header and the schema, so it takes no longer as games pile up. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database {
  // SQLite would open it for reading, and stay that way after it was mended.
  if (isReadOnly(file)) throw new StorageError('readOnly', `${file} cannot be written.`);
  if (isFirstLaunch(file)) createDatabase(file, migrations);
  const format = storedFormat(file);
  if (format > migrations.length) throw new StorageError('newer', `${file} has format ${format}.`);
  if (format < 1) throw new StorageError('damaged', `${file} has no format.`);

  const database = connectToWrite(file);
  try {
    if (format < migrations.length) backUpBeforeMigrating(database);
    database.pragma('journal_mode = WAL');
    if (format < migrations.length) migrate(database, migrations);
    database.pragma('foreign_keys = ON');
    return database;
  } catch (error) {
    closeUnchanged(database);
    throw error;
  }
}
