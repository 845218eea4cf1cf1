// Reads round the damage in a database, where one query would stop at it.
import type { Database } from 'better-sqlite3';
import { codeOf } from '../files/locks';

/** Gives nothing if damage is in the way. Any other failure is thrown, since it may pass. */
export function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB|ERROR|TOOBIG)/.test(codeOf(error))) return undefined;
    throw error;
  }
}

interface Column<Value> {
  readonly values: ReadonlySet<Value>;
  /** No damage was met. */
  readonly whole: boolean;
}

/** The values of an indexed column, read from each end as far as the damage. */
export function readableKeys(database: Database, table: string, key: string): Column<unknown> {
  const values = new Set<unknown>();
  const whole = ['ASC', 'DESC'].some((way) =>
    unlessDamaged(() => {
      const query = database.prepare(`SELECT ${key} FROM ${table} ORDER BY ${key} ${way}`);
      for (const value of query.pluck().iterate()) values.add(value);
      return true;
    }),
  );
  return { values, whole };
}

/** Far more rows than were ever stored. */
const LAST_ROWID = 2 ** 32;

/** In the order stored. After damage it tries ever further on, until it can read again. */
export function readableRowids(database: Database, table: string): Column<number> {
  const values = new Set<number>();
  let furthest = 0;
  const scan = (range: string): boolean | undefined =>
    unlessDamaged(() => {
      const query = database.prepare<[], number>(`SELECT rowid FROM ${table} NOT INDEXED ${range}`);
      for (const rowid of query.pluck().iterate()) {
        values.add(rowid);
        if (rowid < LAST_ROWID) furthest = Math.max(furthest, rowid);
      }
      return true;
    });

  const whole = scan('ORDER BY rowid') ?? false;
  for (let leap = 1, done = whole; !done && leap < LAST_ROWID;) {
    const [last, from] = [furthest, furthest + leap];
    done = scan(`WHERE rowid >= ${from} ORDER BY rowid`) ?? false;
    const landed = done || furthest > last;
    // The leap may have cleared good rows as well as the damage.
    if (landed) scan(`WHERE rowid < ${from} AND rowid > ${last} ORDER BY rowid DESC`);
    leap = landed ? 1 : leap + Math.ceil(leap / 32);
  }
  return { values: new Set([...values].sort((a, b) => a - b)), whole };
}

/** Every row of a table with rowids that can be read. A damaged row may hold anything. */
export function* readableRows<Row = unknown>(
  database: Database,
  table: string,
  rowids = readableRowids(database, table),
): Generator<Row> {
  if (rowids.values.size === 0) return;
  const query = database.prepare<[number], Row>(`SELECT * FROM ${table} WHERE rowid = ?`);
  for (const rowid of rowids.values) {
    const row = unlessDamaged(() => query.get(rowid));
    if (row) yield row;
  }
}
