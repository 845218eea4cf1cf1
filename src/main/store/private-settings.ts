// Rows of `settings` that the page is never given. Backups and repairs carry them, and exports do not.
import type { Database } from 'better-sqlite3';
import type * as z from 'zod';

/** A value that is damaged counts as missing. */
export function readPrivate<T>(
  database: Database,
  name: string,
  schema: z.ZodType<T>,
): T | undefined {
  const query = 'SELECT value FROM settings WHERE name = ? AND json_valid(value)';
  const text = database.prepare<[string], string>(query).pluck().get(name);
  return text === undefined ? undefined : schema.safeParse(JSON.parse(text)).data;
}

export function writePrivate(database: Database, name: string, value: unknown): void {
  database.prepare('REPLACE INTO settings VALUES (?, ?)').run(name, JSON.stringify(value));
}
