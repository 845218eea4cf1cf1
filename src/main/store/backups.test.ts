import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backUp, backUpBeforeMigrating, bestBackup, isBackupDue, listBackups } from './backups';
import { faultOf } from './faults';
import { PuzzleStore } from './puzzles/store';
import { marking, solvedPuzzle } from './puzzles/testing';
import { SettingsStore } from './settings';
import { connect, damageTable, sampleFile } from './testing';

const HOUR = 3_600_000;
const folder = (file: string) => readdirSync(join(file, '../backups'));
const volumeIn = (file: string | undefined) => new SettingsStore(connect(file)).read().volume;

/** Backs up an open database at each hour from 1, with the hour as its volume. */
async function backedUp(hours: number) {
  const database = connect(sampleFile());
  for (let volume = 1; volume <= hours; volume++) {
    new SettingsStore(database).write({ volume });
    await backUp(database.name, volume * HOUR);
  }
  return { database, file: database.name };
}

test('the three newest are kept, each with what had been committed', async () => {
  const { file } = await backedUp(5);
  expect(folder(file)).toEqual([3, 4, 5].map((hour) => `auto-1970-01-01T0${hour}-00-00-000Z.db`));
  expect(listBackups(file).map(({ path }) => volumeIn(path))).toEqual([5, 4, 3]);
});

test('the backup made before a migration does not roll away', async () => {
  const { database, file } = await backedUp(0);
  backUpBeforeMigrating(database);
  for (const hour of [1, 2, 3, 4]) await backUp(file, hour * HOUR);
  expect(folder(file).map((name) => name.split('-')[0])).toEqual([
    'auto',
    'auto',
    'auto',
    'format',
  ]);
});

test('what an interrupted backup left is not offered, and is cleared by the next', async () => {
  const file = sampleFile();
  mkdirSync(join(file, '../backups'));
  writeFileSync(join(file, '../backups/unfinished.tmp'), 'half a backup');
  expect(listBackups(file)).toEqual([]);
  await backUp(file, 0);
  expect(folder(file)).toEqual(['auto-1970-01-01T00-00-00-000Z.db']);
});

test('a damaged database is reported, and pushes out no good backup', async () => {
  const { database, file } = await backedUp(3);
  const before = folder(file);
  database.close();
  damageTable(file, 'games');
  expect(await backUp(file, 4 * HOUR).catch((error) => faultOf(error, file))).toBe('damaged');
  expect(folder(file)).toEqual(before);
});

test('the newest good backup is neither a damaged one nor one from a newer version', async () => {
  const { file } = await backedUp(3);
  const [third, second] = listBackups(file);
  expect(bestBackup(file, Date.now())).toEqual(third);
  damageTable(third.path, 'results');
  connect(second.path).exec('PRAGMA user_version = 999').close();
  expect(volumeIn(bestBackup(file, Date.now())?.path)).toBe(1);
});

test('one is due when there is none, or when the newest is an hour old and out of date', async () => {
  const file = sampleFile();
  const date = (path: string, hour: number) => utimesSync(path, 0, new Date(hour * HOUR));
  expect(isBackupDue(file, 0)).toBe(true);
  await backUp(file, 0);
  date(listBackups(file)[0].path, 10);
  date(file, 9);
  expect(isBackupDue(file, 99 * HOUR)).toBe(false);
  date(file, 10.5);
  expect([10.9, 11].map((hour) => isBackupDue(file, hour * HOUR))).toEqual([false, true]);
  // The clock has been put back.
  expect(isBackupDue(file, 5 * HOUR)).toBe(true);
});

test('a backup made while the clock was fast hides no newer one, and rolls away first', async () => {
  const { database, file } = await backedUp(1);
  const [{ path: fast }] = listBackups(file);
  utimesSync(fast, 0, new Date(Date.now() + 365 * 24 * HOUR));
  new SettingsStore(database).write({ volume: 2 });
  await backUp(file, 2 * HOUR);
  expect(bestBackup(file, Date.now())?.path).toContain('T02-');

  for (const hour of [3, 4]) await backUp(file, hour * HOUR);
  expect(folder(file)).toEqual([2, 3, 4].map((hour) => `auto-1970-01-01T0${hour}-00-00-000Z.db`));
});

test.each([365, -365])(
  'a backup dated %i days off is the best when it holds later play',
  async (days) => {
    const { database, file } = await backedUp(1);
    database.exec('UPDATE games SET play_order = play_order + 1');
    await backUp(file, 2 * HOUR);
    const [{ path: latest }] = listBackups(file);
    utimesSync(latest, 0, new Date(Date.now() + days * 24 * HOUR));
    expect(bestBackup(file, Date.now())?.path).toBe(latest);
  },
);

const BEGUN = { solved: false, moves: [marking({ water: [6] })], playedAt: 9000 };

test.each([
  ['a new puzzle', (store) => store.add(solvedPuzzle(2)), 'T02-'],
  ['a solve', (store) => store.save(solvedPuzzle(1)), 'T02-'],
  [
    'more marks',
    (store) => store.save(solvedPuzzle(1, { ...BEGUN, playedAt: 1, playMs: 61_000 })),
    'T02-',
  ],
  ['nothing new', () => {}, 'T01-'],
])('a backup dated too early, with %s, is judged by its puzzles', async (_, play, best) => {
  const { database, file } = await backedUp(0);
  new PuzzleStore(database).add(solvedPuzzle(1, BEGUN));
  await backUp(file, HOUR);
  play(new PuzzleStore(database));
  await backUp(file, 2 * HOUR);
  utimesSync(listBackups(file)[0].path, 0, new Date(Date.now() - 24 * HOUR));
  expect(bestBackup(file, Date.now())?.path).toContain(best);
});

test.each([
  ['deleted', 'DELETE FROM puzzles'],
  ['never touched', 'DELETE FROM puzzles WHERE NOT solved'],
  [
    'lost before a later game',
    'DELETE FROM puzzles; DELETE FROM deleted_games; UPDATE games SET play_order = play_order + 1',
  ],
])('a puzzle that was %s does not make an older backup the best', async (_, change) => {
  const { database, file } = await backedUp(0);
  new PuzzleStore(database).add(solvedPuzzle(1));
  new PuzzleStore(database).add(solvedPuzzle(2, { solved: false, moves: [] }));
  await backUp(file, HOUR);
  database.exec(change);
  await backUp(file, 2 * HOUR);
  expect(bestBackup(file, Date.now())?.path).toContain('T02-');
});

test('games deleted since do not make an older backup the best', async () => {
  const { database, file } = await backedUp(1);
  database.exec('DELETE FROM games');
  await backUp(file, 2 * HOUR);
  expect(bestBackup(file, Date.now())?.path).toContain('T02-');
});

test('an old backup that another program has open is no failure, and goes later', async () => {
  const { file } = await backedUp(3);
  const reader = new Sqlite(listBackups(file)[2].path, { readonly: true });
  reader.pragma('user_version');
  await backUp(file, 4 * HOUR).finally(() => reader.close());
  expect(folder(file)).toHaveLength(process.platform === 'win32' ? 4 : 3);
  await backUp(file, 5 * HOUR);
  expect(folder(file)).toHaveLength(3);
});
