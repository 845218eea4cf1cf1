import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Sqlite, { type Database } from 'better-sqlite3';
import type { RepairProgress } from '../../../contract/shell';
import { idSchema } from '../../../core/game/schemas';
import { codeOf } from '../../files/locks';
import { listBackups } from '../backups';
import { connectToWrite } from '../connection';
import { createDatabase } from '../database';
import { DrillAnswerStore, readableAnswers } from '../drill-answers';
import { isKnownFormat } from '../migrations';
import { readableKeys, ReadableTable } from '../readable-rows';
import { openDamagedCopy } from './damaged-copy';
import { Rescue } from './rescue';

export interface RepairReport {
  readonly kept: number;
  /** How many of those kept are a backup's copy. */
  readonly fromBackups: number;
  readonly lost: number;
  /** The damage hides which games there were, so more may be lost. */
  readonly maybeMore: boolean;
}

/** Used SQL statements are freed only between tasks. */
const ROWS_A_BATCH = 100;

const idsAmong = (values: Iterable<unknown>): string[] =>
  [...values].flatMap((value) => idSchema.safeParse(value).data ?? []);

/** Even a damaged backup may hold a game that nothing else does. One that will not open is done without. */
function openBackups(file: string): Database[] {
  return listBackups(file).flatMap(({ path }) => {
    let backup: Database | undefined;
    try {
      backup = new Sqlite(path, { readonly: true });
      if (isKnownFormat(backup)) return [backup];
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_')) throw error;
    }
    backup?.close();
    return [];
  });
}

/** The first source to have a setting decides it. */
function carrySettingsAndFleets(target: Database, sources: readonly Database[]): void {
  const setting = target.prepare(
    'INSERT OR IGNORE INTO settings SELECT ?, value FROM (SELECT ? AS value) WHERE json_valid(value)',
  );
  const fleet = target.prepare('INSERT OR IGNORE INTO known_fleets VALUES (?)');
  for (const source of sources) {
    for (const { name, value } of new ReadableTable(source, 'settings').rows())
      if (typeof name === 'string' && typeof value === 'string') setting.run(name, value);
    for (const fingerprint of readableKeys(source, 'known_fleets', 'fingerprint').values)
      if (typeof fingerprint === 'string') fleet.run(fingerprint);
  }
}

async function carryDrillAnswers(target: Database, sources: readonly Database[]): Promise<void> {
  const answers = new DrillAnswerStore(target);
  let done = 0;
  for (const source of sources)
    for (const answer of readableAnswers(source)) {
      answers.add(answer);
      if (++done % ROWS_A_BATCH === 0) await setImmediate();
    }
}

async function carryGames(
  target: Database,
  sources: readonly Database[],
  onProgress: (progress: RepairProgress) => void,
): Promise<RepairReport> {
  const surveys = sources.map((source) => ({
    source,
    games: new ReadableTable(source, 'games'),
    index: readableKeys(source, 'games', 'id'),
  }));
  const total = surveys.reduce((sum, { games }) => sum + games.rowids.length, 0);
  const rescue = new Rescue(target, sources);
  const [named, deleted, fromBackups] = [new Set<string>(), new Set<unknown>(), new Set<string>()];
  let done = 0;

  for (const { source, games, index } of surveys) {
    const ids = [...index.values, ...readableKeys(source, 'results', 'game_id').values];
    for (const row of games.rows()) {
      if (done++ % ROWS_A_BATCH === 0) {
        onProgress({ done: done - 1, total });
        await setImmediate();
      }
      if (deleted.has(row.id)) continue;
      const id = rescue.offer(row);
      if (id && source !== sources[0]) fromBackups.add(id);
      if (!index.whole) ids.push(row.id);
    }
    for (const id of idsAmong(ids)) if (!deleted.has(id)) named.add(id);
    // What one source deleted is not taken from those older than it.
    for (const id of idsAmong(readableKeys(source, 'deleted_games', 'id').values))
      if (!named.has(id)) deleted.add(id);
  }

  const noteDeleted = target.prepare('INSERT INTO deleted_games VALUES (?)');
  for (const id of deleted) noteDeleted.run(id);
  return {
    kept: rescue.kept.size,
    fromBackups: fromBackups.size,
    lost: [...named].filter((id) => !rescue.kept.has(id)).length,
    maybeMore: !surveys[0]?.index.whole && !surveys[0]?.games.whole,
  };
}

/** Writes `newFile` from all that can be read in `file` and its backups, and changes none of them. */
export async function repairInto(
  newFile: string,
  file: string,
  onProgress: (progress: RepairProgress) => void,
): Promise<RepairReport> {
  const open: Database[] = [];
  try {
    open.push(openDamagedCopy(file, join(newFile, '../damaged.db')));
    open.push(...openBackups(file));
    const sources = [...open];
    createDatabase(newFile);
    const target = connectToWrite(newFile);
    open.push(target);
    target.exec('BEGIN');
    carrySettingsAndFleets(target, sources);
    await carryDrillAnswers(target, sources);
    const report = await carryGames(target, sources, onProgress);
    target.exec('COMMIT');
    return report;
  } finally {
    for (const database of open) database.close();
  }
}
