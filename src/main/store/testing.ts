import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import type { StorageFault } from '../../contract/refusals';
import { openDatabase } from './database';
import { faultOf } from './faults';
import { MIGRATIONS } from './migrations';

/** A path for a database, in a folder that is deleted when the test ends. */
export function temporaryFile(): string {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'battleship.db');
}

/** A connection that is closed when the test ends. */
export function connect(file = temporaryFile()): Database {
  const database = openDatabase(file);
  onTestFinished(() => void database.close());
  return database;
}

export const tallyResults = (database: Database) =>
  database
    .prepare(
      'SELECT rules, opponent, sum(won) AS wins, sum(NOT won) AS losses FROM results GROUP BY 1, 2',
    )
    .all();

/** A copy of the committed sample database for a format. */
export function sampleFile(format = MIGRATIONS.length): string {
  const file = temporaryFile();
  copyFileSync(join(import.meta.dirname, `samples/format-${format}.db`), file);
  return file;
}

/** Overwrites a table's first page, as a failing disk might. The database must be closed. */
export function damageTable(file: string, table: string): void {
  const database = new Sqlite(file);
  const { start, size } = database
    .prepare('SELECT pgoffset AS start, pgsize AS size FROM dbstat WHERE name = ?')
    .get(table) as { start: number; size: number };
  database.close();
  writeFileSync(file, readFileSync(file).fill('x', start, start + size));
}

/** The fault that `action` throws. */
export function faultFrom(file: string, action: () => unknown): StorageFault | undefined {
  try {
    action();
  } catch (error) {
    return faultOf(error, file);
  }
  throw new Error('Nothing was thrown.');
}
