import Sqlite from 'better-sqlite3';
import { reusingStatements } from './connection';

/** A list of JSON values that is kept on disk, and numbered from 1. */
export class DiskList {
  length = 0;
  /** With no name, SQLite spills to a temporary file, which goes however the process ends. */
  readonly #database = reusingStatements(new Sqlite(''));

  constructor() {
    // Values are written and read in order, so a megabyte of cache is plenty.
    this.#database.exec('PRAGMA cache_size = -1000; CREATE TABLE items (json TEXT); BEGIN');
  }

  push(value: unknown): void {
    this.#database.prepare('INSERT INTO items VALUES (?)').run(JSON.stringify(value));
    this.length++;
  }

  at(number: number): unknown {
    const json = this.#database
      .prepare<[number], string>('SELECT json FROM items WHERE rowid = ?')
      .pluck()
      .get(number);
    return json === undefined ? undefined : JSON.parse(json);
  }

  close(): void {
    this.#database.close();
  }
}
