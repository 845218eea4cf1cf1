import Sqlite, { type Database } from 'better-sqlite3';
import { reusingStatements } from './statements';

/** A connection that sees the database as it stood at its first read, until it is closed. */
export const openSnapshot = (file: string): Database =>
  reusingStatements(new Sqlite(file, { readonly: true })).exec('BEGIN');
