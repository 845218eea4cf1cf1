// Lets an export read round the damage in a database that is in use, where one query would stop at it.
import type { Database, Statement } from 'better-sqlite3';
import { errorCode } from '../system/file-locks';

/** Returns undefined if damage is in the way. Any other failure is thrown, since it may pass. */
export function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB|ERROR|TOOBIG)/.test(errorCode(error))) return undefined;
    throw error;
  }
}

interface Column {
  readonly values: ReadonlySet<unknown>;
  /** No damage was met. */
  readonly whole: boolean;
}

/** The values of an indexed column, read from each end as far as the damage. */
export function readableKeys(database: Database, table: string, key: string): Column {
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

/** The rows of a table with rowids that damage has left within reach. A damaged one may hold anything. */
export class ReadableTable {
  /** In the order stored. */
  readonly rowids: readonly number[];
  /** No damage was met. */
  readonly whole: boolean;
  /** For each row, the scan that met it, and how many rows that had met before. */
  readonly #found = new Map<number, readonly [range: string, offset: number]>();
  #furthest = 0;
  #seek: Statement<[number]> | undefined;

  constructor(
    private readonly database: Database,
    private readonly table: string,
  ) {
    this.whole = this.#scan('ORDER BY rowid');
    if (!this.whole) this.#leapOverDamage();
    this.rowids = [...this.#found.keys()].sort((a, b) => a - b);
  }

  /** One damaged row can mislead the search for its sound neighbours, which a scan still meets. */
  row(rowid: number): unknown {
    const [range, offset] = this.#found.get(rowid) ?? [];
    if (range === undefined) return undefined;
    const all = `SELECT * FROM ${this.table} NOT INDEXED`;
    return (
      unlessDamaged(() =>
        (this.#seek ??= this.database.prepare(`${all} WHERE rowid = ?`)).get(rowid),
      ) ??
      unlessDamaged(() => this.database.prepare(`${all} ${range} LIMIT 1 OFFSET ?`).get(offset))
    );
  }

  *rows(): Generator<Record<string, unknown>> {
    for (const rowid of this.rowids) {
      const row = this.row(rowid);
      if (row) yield row as Record<string, unknown>;
    }
  }

  /** False if it stopped at damage. */
  #scan(range: string): boolean {
    const ended = unlessDamaged(() => {
      const query = this.database.prepare<[], number>(
        `SELECT rowid FROM ${this.table} NOT INDEXED ${range}`,
      );
      let offset = 0;
      for (const rowid of query.pluck().iterate()) {
        this.#found.set(rowid, [range, offset++]);
        if (rowid < LAST_ROWID) this.#furthest = Math.max(this.#furthest, rowid);
      }
      return true;
    });
    return ended ?? false;
  }

  /** Skips ahead by growing steps until it can read again. */
  #leapOverDamage(): void {
    for (let leap = 1, done = false; !done && leap < LAST_ROWID;) {
      const [last, from] = [this.#furthest, this.#furthest + leap];
      done = this.#scan(`WHERE rowid >= ${from} ORDER BY rowid`);
      const landed = done || this.#furthest > last;
      // The leap may have cleared good rows as well as the damage.
      if (landed) this.#scan(`WHERE rowid < ${from} AND rowid > ${last} ORDER BY rowid DESC`);
      leap = landed ? 1 : leap + Math.ceil(leap / 32);
    }
    this.#scan('ORDER BY rowid DESC');
  }
}
