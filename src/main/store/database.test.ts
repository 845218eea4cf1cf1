import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backUp } from './backups';
import { closeUnchanged } from './connection';
import { openDatabase } from './database';
import { connect, damageTable, faultFrom, sampleFile, temporaryFile } from './testing';

test('every connection syncs each commit in full and enforces foreign keys', () => {
  const file = temporaryFile();
  for (const database of [connect(file), connect(file)]) {
    const pragma = (name: string) => database.pragma(name, { simple: true });
    expect(['journal_mode', 'synchronous', 'fullfsync', 'foreign_keys'].map(pragma)).toEqual([
      'wal',
      2,
      1,
      1,
    ]);
  }
});

test('reopening runs no migration twice, and keeps what was stored', () => {
  const file = temporaryFile();
  const first = connect(file);
  const version = first.pragma('user_version', { simple: true });
  first.exec("INSERT INTO settings VALUES ('volume', '5')").close();

  const second = connect(file);
  expect(version).toBeGreaterThan(0);
  expect(second.pragma('user_version', { simple: true })).toBe(version);
  expect(second.prepare('SELECT * FROM settings').all()).toEqual([{ name: 'volume', value: '5' }]);
});

const contents = (file: string) => [file, `${file}-wal`].map((part) => readFileSync(part, 'hex'));

/** The files as a kill would leave them, with `sql` committed only to the -wal. */
function killedAfter(sql: string): string {
  const live = connect(sampleFile()).exec(sql);
  const file = temporaryFile();
  for (const suffix of ['', '-wal']) copyFileSync(live.name + suffix, file + suffix);
  return file;
}

test('a newer format is refused, and neither the file nor its -wal changes', () => {
  const file = killedAfter('PRAGMA user_version = 999');
  const before = contents(file);
  expect(faultFrom(file, () => openDatabase(file))).toBe('newer');
  expect(contents(file)).toEqual(before);
});

test.each([
  ['overwritten', (file: string) => writeFileSync(file, 'x'.repeat(8192))],
  ['emptied', (file: string) => truncateSync(file, 0)],
])('a file that was %s is damaged, and neither it nor its -wal changes', (_, damage) => {
  const file = killedAfter("UPDATE settings SET value = '36' WHERE name = 'volume'");
  damage(file);
  const before = contents(file);
  expect(faultFrom(file, () => openDatabase(file))).toBe('damaged');
  expect(contents(file)).toEqual(before);
});

test('an empty file is damage, and so is a missing one that has a backup', async () => {
  const empty = temporaryFile();
  writeFileSync(empty, '');
  expect(faultFrom(empty, () => openDatabase(empty))).toBe('damaged');

  const missing = sampleFile();
  await backUp(missing, 0);
  for (const suffix of ['', '-wal', '-shm']) rmSync(missing + suffix, { force: true });
  expect(faultFrom(missing, () => openDatabase(missing))).toBe('damaged');
});

test('a first launch that was killed half way starts again', () => {
  const file = temporaryFile();
  writeFileSync(`${file}.new`, 'half a database');
  expect(connect(file).prepare('SELECT * FROM games').all()).toEqual([]);
});

test('a damaged database can be closed without its -wal being folded in', () => {
  const database = connect(killedAfter("UPDATE settings SET value = '36' WHERE name = 'volume'"));
  const before = contents(database.name);
  closeUnchanged(database);
  expect(contents(database.name)).toEqual(before);
});

test('opening reads no games, so damage to them shows only when they are used', () => {
  const file = sampleFile();
  damageTable(file, 'games');
  const database = connect(file);
  expect(faultFrom(file, () => database.prepare('SELECT * FROM games').all())).toBe('damaged');
});

test('a write with no room is refused as full, and goes through once there is room', () => {
  const database = connect();
  const write = () => database.exec("INSERT INTO settings VALUES ('long', hex(zeroblob(9999)))");
  database.pragma('max_page_count = 1');
  expect(faultFrom(database.name, write)).toBe('full');
  database.pragma('max_page_count = 1000');
  write();
  expect(database.prepare('SELECT name FROM settings').pluck().all()).toEqual(['long']);
});

test('a mistake in SQL is not blamed on storage', () => {
  const database = connect();
  expect(faultFrom(database.name, () => database.exec('SELECT * FROM nowhere'))).toBeUndefined();
});

test('a file that was cut short is damaged', () => {
  const file = sampleFile();
  truncateSync(file, 5000);
  expect(faultFrom(file, () => openDatabase(file))).toBe('damaged');
});
