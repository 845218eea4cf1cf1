import Sqlite, { type Database } from 'better-sqlite3';
import { withDatabase } from './connection';
import { reusingStatements } from './statements';

/** A connection that sees the database as it stood at its first read, until it is closed. */
export const openSnapshot = (file: string): Database =>
  reusingStatements(new Sqlite(file, { readonly: true })).exec('BEGIN');

/** Has `query` take a file. It sees one state of it, and holds it open only until it has answered. */
export const onSnapshot =
  <Question extends unknown[], Answer>(
    query: (database: Database, ...question: Question) => Answer,
  ) =>
  (file: string, ...question: Question): Answer =>
    withDatabase(new Sqlite(file, { readonly: true }), (database) =>
      database.transaction(() => query(database, ...question))(),
    );
