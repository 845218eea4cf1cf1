// Deleting games, and then erasing every copy of them that the app has made.
import type { Database } from 'better-sqlite3';
import { foreignBackups, replaceBackups } from '../backups';
import { connectToWrite, withDatabase } from '../connection';
import { clearErasureDue, deleteForErasure, erasureDue } from '../erasure-due';
import { StorageError } from '../faults';
import { GameStore } from '../games';
import { PuzzleStore } from '../puzzles/store';
import { listQuarantineFolders } from '../replace';

/** Moves wait while an erasure does, and an export may read for minutes. */
const READER_WAIT_MS = 100;

/** Deletes every finished game and solved puzzle, or throws having deleted none. `erase` is then due. */
export const clearHistory = (file: string): void =>
  withDatabase(connectToWrite(file), (database) => {
    try {
      deleteForErasure(database, 'backups', () => {
        new GameStore(database).deleteFinished();
        new PuzzleStore(database).deleteSolved();
      });
    } catch (error) {
      // What the attempt wrote to the log may have taken the last of the disk.
      emptyLog(database);
      throw error;
    }
  });

/** False if a reader is still using the log. */
const emptyLog = (database: Database): boolean =>
  database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;

/**
 * Leaves nothing in the file or its log but the rows that it holds. `secure_delete` is not enough:
 * it misses copies that SQLite leaves when it rebalances a page, and whatever earlier versions left.
 */
function compact(database: Database): void {
  database.pragma(`busy_timeout = ${READER_WAIT_MS}`);
  // This makes room for the rest, and spares a VACUUM that a reader would keep in the log.
  let emptied = emptyLog(database);
  try {
    if (emptied) database.exec('VACUUM');
  } finally {
    emptied &&= emptyLog(database);
  }
  if (!emptied) throw new StorageError('busy', `${database.name} is being read.`);
}

/** Does the erasure that is due, for all deletions so far. If it throws, that is still due. */
export async function erase(file: string, now: number): Promise<void> {
  const database = connectToWrite(file);
  try {
    compact(database);
    if (erasureDue(database) === 'backups') await replaceBackups(file, now);
    clearErasureDue(database);
  } finally {
    database.close();
  }
}

/** What else in the data folder may hold cleared games. Only the player deletes these. */
export const remainingCopies = (file: string): string[] => [
  ...listQuarantineFolders(file),
  ...foreignBackups(file),
];
