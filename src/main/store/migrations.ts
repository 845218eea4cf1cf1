import type { Database } from 'better-sqlite3';
import first from './migrations/001-first.sql?raw';
import second from './migrations/002-order-and-owners.sql?raw';
import third from './migrations/003-hunts-and-pars.sql?raw';

/** Migration number n takes the database from format n - 1 to n. Never edit a released one. */
export const MIGRATIONS: readonly string[] = [first, second, third];

export const formatOf = (database: Database): number =>
  database.pragma('user_version', { simple: true }) as number;

/** One transaction for them all, so a failure leaves a file that the previous version still opens. */
export function migrate(database: Database, migrations: readonly string[]): void {
  // Otherwise rebuilding a table would delete the rows that refer to it.
  database.pragma('foreign_keys = OFF');
  database.transaction(() => {
    for (const migration of migrations.slice(formatOf(database))) database.exec(migration);
    if (database.prepare('PRAGMA foreign_key_check').get())
      throw new Error('The migration left rows that refer to nothing.');
    database.pragma(`user_version = ${migrations.length}`);
  })();
}

/** Whether this version can read the database, once it is migrated. */
export const isKnownFormat = (database: Database): boolean =>
  formatOf(database) >= 1 && formatOf(database) <= MIGRATIONS.length;
