import type { Database } from 'better-sqlite3';

/**
 * For a connection that runs the same few statements for every game of a history. A used
 * statement's memory is freed only when the collector gets to it, so each is prepared just once.
 */
export function reusingStatements(database: Database): Database {
  const prepare = database.prepare.bind(database);
  const statements = new Map<string, unknown>();
  return Object.assign(database, {
    prepare(sql: string): unknown {
      if (!statements.has(sql)) statements.set(sql, prepare(sql));
      return statements.get(sql);
    },
  });
}
