// Recovers settings, presets, the identity key, drill answers and known fleets, and reports what
// was lost.
import { setImmediate } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { DrillAnswerStore, parseDrillAnswer } from '../drill-answers';
import { ROWS_PER_BATCH } from './recover-games';
import { GAP, type RepairSource } from './source';
import * as trees from './trees';

export type ProfilePart = 'settings' | 'presets' | 'key' | 'answers' | 'fleets';

export interface ProfileReport {
  /** In each of these lists, a part is named even if only some of it is affected. */
  readonly partsLost: readonly ProfilePart[];
  readonly partsFromBackups: readonly ProfilePart[];
  /** The damage hides whether there was anything to lose. */
  readonly partsMaybeLost: readonly ProfilePart[];
}

type Values = readonly unknown[];

interface Table {
  readonly rows: trees.Tree;
  /** An index, which still names the rows that are lost. */
  readonly index?: trees.Tree;
  readonly keyOf: (values: Values) => string;
  /** False if the row is not valid. */
  readonly store: (values: Values) => boolean;
  /** A row is replaced when it changes, so a freed page may have an old value. */
  readonly changes?: boolean;
}

/** The keys of a table's rows, by where each came from. */
interface RecoveredKeys {
  readonly own: Set<string>;
  readonly fromBackups: Set<string>;
  readonly lost: Set<string>;
  /** The damaged file could say which rows it had. */
  readonly listed: boolean;
}

/** The first source to have a row decides it. */
async function recoverTable(
  table: Table,
  sources: readonly RepairSource[],
): Promise<RecoveredKeys> {
  const [own, fromBackups, lost] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let [done, tableIsWhole, indexIsWhole] = [0, true, table.index !== undefined];
  for (const [age, source] of sources.entries()) {
    const mayBeStale = table.changes && source.freelist === 'broken';
    for (const row of age === 0 && table.index ? source.rows(table.index) : [])
      if (row === GAP) indexIsWhole = false;
      else lost.add(table.keyOf(row.values));
    for (const row of source.rows(table.rows)) {
      if (row === GAP) {
        if (age === 0) tableIsWhole = false;
        continue;
      }
      const key = table.keyOf(row.values);
      if (own.has(key) || fromBackups.has(key) || (row.orphaned && mayBeStale)) continue;
      if (table.store(row.values)) {
        (age === 0 ? own : fromBackups).add(key);
        lost.delete(key);
      } else if (age === 0) lost.add(key);
      if (++done % ROWS_PER_BATCH === 0) await setImmediate();
    }
  }
  return { own, fromBackups, lost, listed: tableIsWhole || indexIsWhole };
}

const firstValue = ([key]: Values): string => String(key);

function settingsIn(target: Database): Table {
  const insert = target.prepare(
    'INSERT INTO settings SELECT ?, value FROM (SELECT ? AS value) WHERE json_valid(value)',
  );
  return {
    rows: trees.SETTINGS,
    index: trees.SETTING_NAMES,
    changes: true,
    keyOf: firstValue,
    // SQLite would judge only the text before a zero byte.
    store: ([name, value]) =>
      typeof value === 'string' && !value.includes('\0') && insert.run(name, value).changes > 0,
  };
}

function answersIn(target: Database): Table {
  const answers = new DrillAnswerStore(target);
  return {
    rows: trees.ANSWERS,
    index: trees.ANSWER_KEYS,
    keyOf: (values) => values.slice(0, 2).join(),
    store(values) {
      const answer = parseDrillAnswer(trees.byColumn(trees.ANSWER_COLUMNS, values));
      return answer !== undefined && answers.add(answer);
    },
  };
}

function fleetsIn(target: Database): Table {
  const insert = target.prepare('INSERT INTO known_fleets VALUES (?)');
  return {
    rows: trees.KNOWN_FLEETS,
    keyOf: firstValue,
    store: ([fingerprint]) => insert.run(fingerprint).changes > 0,
  };
}

/** Takes one setting out of `settings`, to be reported by itself. */
function splitOff(settings: RecoveredKeys, name: string): RecoveredKeys {
  const take = (names: Set<string>): Set<string> => new Set(names.delete(name) ? [name] : []);
  const own = take(settings.own);
  const listed = settings.listed || own.size > 0;
  return { own, fromBackups: take(settings.fromBackups), lost: take(settings.lost), listed };
}

/** The sources are the damaged file and then its backups, newest first. The target must be empty. */
export async function recoverProfile(
  target: Database,
  sources: readonly RepairSource[],
): Promise<ProfileReport> {
  const settings = await recoverTable(settingsIn(target), sources);
  const parts: [ProfilePart, RecoveredKeys][] = [
    ['settings', settings],
    ['presets', splitOff(settings, 'houseRules')],
    ['key', splitOff(settings, 'identitySeed')],
    ['answers', await recoverTable(answersIn(target), sources)],
    ['fleets', await recoverTable(fleetsIn(target), sources)],
  ];
  const where = (holds: (recovered: RecoveredKeys) => boolean): ProfilePart[] =>
    parts.filter(([, recovered]) => holds(recovered)).map(([part]) => part);
  return {
    partsLost: where(({ lost }) => lost.size > 0),
    partsFromBackups: where(({ fromBackups }) => fromBackups.size > 0),
    partsMaybeLost: where(
      ({ listed, lost, fromBackups }) => !listed && !lost.size && !fromBackups.size,
    ),
  };
}
