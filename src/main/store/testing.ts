import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { openDatabase } from './database';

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
