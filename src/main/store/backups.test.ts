import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  backUp,
  backUpBeforeMigrating,
  isBackupDue,
  listBackups,
  newestGoodBackup,
} from './backups';
import { faultOf } from './faults';
import { replaceDatabase } from './replace';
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
  expect(newestGoodBackup(file)).toEqual(third);
  damageTable(third.path, 'results');
  connect(second.path).exec('PRAGMA user_version = 999').close();
  expect(volumeIn(newestGoodBackup(file)?.path)).toBe(1);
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

test('restoring sets the database aside with its -wal, and keeps the backup', async () => {
  const { database, file } = await backedUp(1);
  database.close();
  const aside = join(file, '../aside');
  for (const suffix of ['', '-wal']) writeFileSync(file + suffix, `old${suffix}`);

  expect(() => replaceDatabase(file, aside, { path: `${file}.missing`, madeAt: 0 })).toThrow(
    'ENOENT',
  );
  replaceDatabase(file, aside, newestGoodBackup(file));

  expect(readdirSync(aside).map((name) => readFileSync(join(aside, name), 'utf8'))).toEqual([
    'old',
    'old-wal',
  ]);
  expect(volumeIn(file)).toBe(1);
  expect(listBackups(file)).toHaveLength(1);
});

test('a missing database is damage, and starting afresh sets its backups aside', async () => {
  const { database, file } = await backedUp(1);
  database.close();
  rmSync(file);
  expect(() => connect(file)).toThrow(expect.objectContaining({ fault: 'damaged' }));

  const aside = join(file, '../aside');
  replaceDatabase(file, aside);
  expect(volumeIn(file)).toBe(60);
  expect(volumeIn(newestGoodBackup(join(aside, 'battleship.db'))?.path)).toBe(1);
});
