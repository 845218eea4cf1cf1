// Makes a damaged file readable, by mending a copy. SQLite's file format gives the offsets.
import * as fs from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { using } from '../connection';
import { migrate, MIGRATIONS } from '../migrations';
import { unlessDamaged } from '../readable-rows';

const PAGE_BYTES = 4096;
const HEADER_BYTES = 100;
/** When this field is zero, SQLite goes by the file's length. */
const PAGE_COUNT_AT = 28;

/**
 * A first page whose schema points at the tables that every format keeps in the same place. The
 * answers to drills may lie elsewhere in a file that began in format 1: their rows are checked.
 * A table that would begin past the file's `pages` is left out, as it would spoil the whole schema.
 */
function standInFirstPage(pages = Infinity): Buffer {
  const entries = using(new Sqlite(':memory:'), (model) => {
    migrate(model, MIGRATIONS);
    return model
      .prepare<[number], unknown[]>(
        `WITH parts AS (
           SELECT * FROM sqlite_schema
           WHERE tbl_name IN ('games', 'settings', 'reviews', 'known_fleets', 'drill_answers')
             AND (type = 'table' OR sql IS NULL))
         SELECT * FROM parts WHERE tbl_name NOT IN (SELECT tbl_name FROM parts WHERE rootpage > ?)`,
      )
      .raw()
      .all(pages);
  });
  return using(new Sqlite(':memory:').unsafeMode(), (blank) => {
    // The first table settles the header's encoding and schema format.
    blank.exec('CREATE TABLE first (any); DROP TABLE first; PRAGMA writable_schema = ON');
    for (const entry of entries)
      blank.prepare('INSERT INTO sqlite_schema VALUES (?, ?, ?, ?, ?)').run(entry);
    return blank
      .serialize()
      .subarray(0, PAGE_BYTES)
      .fill(0, PAGE_COUNT_AT, PAGE_COUNT_AT + 4);
  });
}

const overwriteStart = (file: string, bytes: Buffer): void =>
  fs.writeFileSync(file, bytes, { flag: fs.existsSync(file) ? 'r+' : 'w' });

/** Copies `file`, which may be missing, with its -wal, and opens the copy. */
export function openDamagedCopy(file: string, copy: string): Database {
  for (const suffix of ['', '-wal'])
    if (fs.existsSync(file + suffix)) fs.copyFileSync(file + suffix, copy + suffix);
  overwriteStart(copy, standInFirstPage().subarray(0, HEADER_BYTES));
  // Closing folds the -wal in, so that what it holds of the first page can be overwritten too.
  const hasSchema = using(new Sqlite(copy), (database) =>
    unlessDamaged(() => database.prepare('SELECT * FROM games, settings')),
  );
  if (!hasSchema) overwriteStart(copy, standInFirstPage(fs.statSync(copy).size / PAGE_BYTES));
  return new Sqlite(copy);
}
