// Deleting games, and then erasing every copy of them that the app has made.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { retryIfLockedSync } from '../../system/file-locks';
import { foreignBackups, replaceBackups } from '../backups';
import { connectToWrite, withDatabase } from '../connection';
import { StorageError } from '../faults';
import { GameStore } from '../games';
import { listQuarantineFolders } from '../replace';

/** An empty file that stands from a clearing until its erasure, so that a kill only delays that. */
const markerOf = (file: string): string => `${file}.erasing`;

const unmark = (file: string): void =>
  retryIfLockedSync(() => rmSync(markerOf(file), { force: true }));

export const isErasureDue = (file: string): boolean => existsSync(markerOf(file));

/** Deletes every finished game, or throws having deleted none. `eraseCleared` is then due. */
export function clearHistory(file: string): void {
  const wasDue = isErasureDue(file);
  writeFileSync(markerOf(file), '', { flush: true });
  try {
    withDatabase(connectToWrite(file), (database) => {
      try {
        new GameStore(database).deleteFinished();
      } catch (error) {
        // What the attempt wrote to the log may have taken the last of the disk.
        emptyLog(database);
        throw error;
      }
    });
  } catch (error) {
    if (!wasDue) unmark(file);
    throw error;
  }
}

/** False if a reader is still using the log. */
const emptyLog = (database: Database): boolean =>
  database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;

/**
 * Leaves nothing in the file or its log but the rows that it holds. `secure_delete` is not enough:
 * it misses copies that SQLite leaves when it rebalances a page, and whatever earlier versions left.
 */
export const compact = (file: string): void =>
  withDatabase(connectToWrite(file), (database) => {
    // This makes room for the rest.
    emptyLog(database);
    let emptied: boolean;
    try {
      database.exec('VACUUM');
    } finally {
      emptied = emptyLog(database);
    }
    if (!emptied) throw new StorageError('busy', `${file} is being read.`);
  });

/** Erases cleared games from the file, its log and the backups. If it throws, it is still due. */
export async function eraseCleared(file: string, now: number): Promise<void> {
  compact(file);
  await replaceBackups(file, now);
  unmark(file);
}

/** What else in the data folder may hold cleared games. Only the player deletes these. */
export const remainingCopies = (file: string): string[] => [
  ...listQuarantineFolders(file),
  ...foreignBackups(file),
];
