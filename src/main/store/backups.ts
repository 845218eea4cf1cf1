// Checked copies of the database, in a folder beside it.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import type { PlayOrder } from '../../contract/play';
import { retryIfLocked, retryIfLockedSync, isLocked } from '../system/file-locks';
import { connectToWrite, flush, withDatabase } from './connection';
import { clearErasureDue } from './erasure-due';
import { StorageError } from './faults';
import { formatOf, isKnownFormat } from './migrations';
import { isFurtherOn, UNTOUCHED, type Progress } from './puzzles/progress';

export interface Backup {
  readonly path: string;
  readonly madeAt: number;
}

const ROLLING = 'auto-';
const BEFORE_MIGRATING = 'format-';
const ROLLING_KEPT = 3;
const ROLLING_GAP_MS = 60 * 60_000;
const CLOCK_SLACK_MS = 60_000;
const ALL_PAGES = 2 ** 31 - 1;

export const backupFolderOf = (file: string): string => join(dirname(file), 'backups');

/** A UTC time that any file system accepts in a name. */
export const fileTimestamp = (time: number): string =>
  new Date(time).toISOString().replace(/[:.]/g, '-');

/** Newest first. One dated after `now` was made while the clock was fast, and counts as oldest. */
export function listBackups(file: string, now = Date.now()): Backup[] {
  const isAhead = ({ madeAt }: Backup): number => Number(madeAt > now + CLOCK_SLACK_MS);
  const folder = backupFolderOf(file);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.db'))
    .map((name) => join(folder, name))
    .map((path) => ({ path, madeAt: statSync(path).mtimeMs }))
    .sort((a, b) => isAhead(a) - isAhead(b) || b.madeAt - a.madeAt || b.path.localeCompare(a.path));
}

/** An app left open with nobody playing makes no backups, which would only push older ones out. */
export function isBackupDue(file: string, now: number): boolean {
  const newest = listBackups(file, now).find(({ madeAt }) => madeAt <= now);
  if (!newest) return true;
  const changed = [file, `${file}-wal`].some((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && stats.size > 0 && stats.mtimeMs > newest.madeAt;
  });
  return changed && now - newest.madeAt >= ROLLING_GAP_MS;
}

/** Reads every page, so it is kept off the launch path. */
function check(database: Database): void {
  const verdict = database.pragma('integrity_check(1)', { simple: true }) as string;
  if (verdict !== 'ok') throw new StorageError('damaged', verdict);
}

/** Deletes whatever an interrupted backup left, and returns the temporary file's path. */
function clearNewFile(file: string): string {
  mkdirSync(backupFolderOf(file), { recursive: true });
  const newFile = join(backupFolderOf(file), 'unfinished.tmp');
  for (const suffix of ['', '-journal', '-wal', '-shm'])
    retryIfLockedSync(() => rmSync(newFile + suffix, { force: true }));
  return newFile;
}

function publish(newFile: string, name: string): string {
  withDatabase(connectToWrite(newFile), (copy) => {
    // Out of WAL mode, a backup stays one file when it is read.
    copy.pragma('journal_mode = DELETE');
    // Or restoring this backup would delete the others.
    clearErasureDue(copy);
    check(copy);
  });
  flush(newFile);
  const path = join(dirname(newFile), name);
  retryIfLockedSync(() => renameSync(newFile, path));
  return path;
}

/** One that another program has open is left for next time. */
async function prune(path: string): Promise<void> {
  try {
    await retryIfLocked(() => rm(path));
  } catch (error) {
    if (!isLocked(error)) throw error;
  }
}

/** Returns the path of a new rolling backup that has passed its check. */
async function addBackup(file: string, now: number): Promise<string> {
  const source = new Sqlite(file, { readonly: true });
  try {
    const newFile = clearNewFile(file);
    // In one step, because a move saved between two steps would start the copy again.
    await source.backup(newFile, { progress: () => ALL_PAGES });
    return publish(newFile, `${ROLLING}${fileTimestamp(now)}.db`);
  } finally {
    source.close();
    clearNewFile(file);
  }
}

/** Adds a rolling backup, and only once it has passed its check drops the oldest. */
export async function backUp(file: string, now: number): Promise<void> {
  const added = await addBackup(file, now);
  const older = listBackups(file).filter(
    ({ path }) => path !== added && basename(path).startsWith(ROLLING),
  );
  for (const { path } of older.slice(ROLLING_KEPT - 1)) await prune(path);
}

const isOurs = (path: string): boolean =>
  [ROLLING, BEFORE_MIGRATING].some((prefix) => basename(path).startsWith(prefix));

/** Adds a backup, and only once it has passed its check drops every other that the app made. */
export async function replaceBackups(file: string, now: number): Promise<void> {
  const added = await addBackup(file, now);
  for (const { path } of listBackups(file))
    if (path !== added && isOurs(path)) await retryIfLocked(() => rm(path));
}

/** Databases that somebody else has put among the backups, by their paths in the data folder. */
export const foreignBackups = (file: string): string[] =>
  listBackups(file).flatMap(({ path }) => (isOurs(path) ? [] : relative(dirname(file), path)));

/** This backup is never pruned, since it is the only copy from before the migration. */
export function backUpBeforeMigrating(database: Database): void {
  try {
    const newFile = clearNewFile(database.name);
    database.prepare('VACUUM INTO ?').run(newFile);
    publish(newFile, `${BEFORE_MIGRATING}${formatOf(database)}.db`);
  } finally {
    clearNewFile(database.name);
  }
}

interface Survey {
  readonly backup: Backup;
  /** The game that the player played last, and its place in the order of play. */
  readonly last: PlayOrder | undefined;
  readonly puzzles: ReadonlyMap<string, Progress>;
  readonly deleted: ReadonlySet<string>;
}

/** Returns undefined if the backup cannot be opened or read. */
function reading<T>({ path }: Backup, read: (database: Database) => T): T | undefined {
  try {
    return withDatabase(new Sqlite(path, { readonly: true }), read);
  } catch {
    return undefined;
  }
}

function puzzlesIn(database: Database): Survey['puzzles'] {
  if (formatOf(database) < 3) return new Map();
  const rows = database.prepare<
    [],
    { id: string; solved: number; playMs: number; playedAt: number }
  >(
    `SELECT id, solved, play_ms AS playMs, played_at AS playedAt FROM puzzles
     WHERE origin != 'made' OR NOT (${UNTOUCHED})`,
  );
  return new Map(rows.all().map((row) => [row.id, { ...row, solved: row.solved === 1 }]));
}

const survey = (backup: Backup): Survey | undefined =>
  reading(backup, (database) => {
    if (!isKnownFormat(database)) return undefined;
    const first = formatOf(database) === 1;
    const last = database
      .prepare<[], PlayOrder>(
        `SELECT id, ${first ? 'played_at' : 'play_order'} AS "order" FROM games
         ${first ? '' : 'WHERE NOT someone_elses'} ORDER BY 2 DESC LIMIT 1`,
      )
      .get();
    const deleted = first
      ? []
      : database.prepare<[], string>('SELECT id FROM deleted_games').pluck().all();
    return { backup, last, puzzles: puzzlesIn(database), deleted: new Set(deleted) };
  });

const hasLaterGame = ({ last }: Survey, than: Survey): boolean =>
  last !== undefined && last.order > (than.last?.order ?? 0) && !than.deleted.has(last.id);

const hasFurtherPuzzle = ({ puzzles }: Survey, than: Survey): boolean =>
  [...puzzles].some(
    ([id, copy]) => !than.deleted.has(id) && isFurtherOn(copy, than.puzzles.get(id)),
  );

/** Puzzles have no order of play, so they decide only if `than` is ahead in nothing. */
const hasLaterPlay = (found: Survey, than: Survey): boolean =>
  hasLaterGame(found, than) ||
  (hasFurtherPuzzle(found, than) && !hasLaterGame(than, found) && !hasFurtherPuzzle(than, found));

const passesCheck = (backup: Backup): boolean =>
  reading(backup, (database) => {
    check(database);
    return true;
  }) ?? false;

/** The newest good backup, unless another holds later play: its date came from a wrong clock. */
export function bestBackup(file: string, now: number): Backup | undefined {
  let best: Survey | undefined;
  for (const found of listBackups(file, now).map(survey))
    if (found && (!best || hasLaterPlay(found, best)) && passesCheck(found.backup)) best = found;
  return best?.backup;
}
