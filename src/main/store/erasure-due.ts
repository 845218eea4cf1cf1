// A row of `settings` that stands from a deletion until its erasure, so that a kill or a fault only
// delays that.
import type { Database } from 'better-sqlite3';

/** What has yet to be rid of deleted games: the file alone, or the backups as well. */
type ErasureScope = 'file' | 'backups';

export const erasureDue = (database: Database): ErasureScope | undefined =>
  database
    .prepare<[], ErasureScope>(
      `SELECT iif(value = '"backups"', 'backups', 'file') FROM settings WHERE name = 'erasureDue'`,
    )
    .pluck()
    .get();

/** Runs `deletion` and records that its erasure is due, or does neither. */
export function deleteForErasure<T>(database: Database, scope: ErasureScope, deletion: () => T): T {
  return database.transaction(() => {
    const deleted = deletion();
    if (erasureDue(database) !== 'backups')
      database.prepare(`REPLACE INTO settings VALUES ('erasureDue', json_quote(?))`).run(scope);
    return deleted;
  })();
}

export function clearErasureDue(database: Database): void {
  database.exec(`DELETE FROM settings WHERE name = 'erasureDue'`);
}
