import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { CLASSIC, QUICK, rulesKey } from '../../core/rules/rules';
import { listBackups } from './backups';
import { openDatabase } from './database';
import { formatOf, MIGRATIONS } from './migrations';
import { connect, damageTable, faultFrom, sampleFile, temporaryFile } from './testing';

const CURRENT = MIGRATIONS.length;
const ADD_NOTE = "ALTER TABLE games ADD note TEXT; UPDATE games SET note = 'migrated'";

function migrated(file: string, ...added: string[]): Database {
  const database = openDatabase(file, [...MIGRATIONS, ...added]);
  onTestFinished(() => void database.close());
  return database;
}

const state = (database: Database) => ({
  format: formatOf(database),
  games: database.prepare('SELECT * FROM games').all(),
  results: database.prepare('SELECT * FROM results').all(),
});
const sampleState = () => state(connect(sampleFile(CURRENT)));

test('a migration runs once, after a backup of the format before it', () => {
  const file = sampleFile(CURRENT);
  migrated(file, ADD_NOTE).close();

  const before = sampleState();
  expect(state(migrated(file, ADD_NOTE))).toEqual({
    ...before,
    format: CURRENT + 1,
    games: before.games.map((game) => ({ ...(game as object), note: 'migrated' })),
  });
  const backups = listBackups(file).map(({ path }) => path);
  expect(backups.map((path) => basename(path))).toEqual([`format-${CURRENT}.db`]);
  expect(state(connect(backups[0]))).toEqual(before);
});

test.each([
  ['fails', 'DELETE FROM results; DROP TABLE nowhere', 'no such table'],
  ['orphans rows', 'DELETE FROM games', 'refer to nothing'],
])('a migration that %s is undone, with those before it', (_, migration, message) => {
  const file = sampleFile(CURRENT);
  expect(() => migrated(file, ADD_NOTE, migration)).toThrow(message);
  expect(state(connect(file))).toEqual(sampleState());
});

test('rebuilding the games table keeps their results', () => {
  const rebuild = `CREATE TABLE rebuilt (id TEXT PRIMARY KEY); INSERT INTO rebuilt SELECT id FROM games;
    DROP TABLE games; ALTER TABLE rebuilt RENAME TO games`;
  expect(state(migrated(sampleFile(CURRENT), rebuild)).results).toEqual(sampleState().results);
});

test('nothing is migrated if the backup cannot be written, or is not whole', () => {
  const blocked = sampleFile(CURRENT);
  writeFileSync(join(blocked, '../backups'), '');
  expect(() => migrated(blocked, ADD_NOTE)).toThrow('backups');
  expect(formatOf(connect(blocked))).toBe(CURRENT);

  const damaged = sampleFile(CURRENT);
  damageTable(damaged, 'reviews');
  expect(faultFrom(damaged, () => migrated(damaged, ADD_NOTE))).toBe('damaged');
  expect(formatOf(connect(damaged))).toBe(CURRENT);
});

test('a new database gets every migration, and needs no backup', () => {
  const file = temporaryFile();
  expect(formatOf(migrated(file, ADD_NOTE))).toBe(CURRENT + 1);
  expect(listBackups(file)).toEqual([]);
});

test.each([
  ['Quick', 'play like it', rulesKey(QUICK), 'Quick'],
  ['Quick', 'play otherwise', rulesKey({ ...QUICK, size: 7 }), 'Quick (2)'],
  ['Arsenal', 'have no weapons', rulesKey(CLASSIC), 'Arsenal (2)'],
])(
  'of games under house rules called %s that %s, only the listing changes',
  (name, _, key, rules) => {
    const file = sampleFile(2);
    const old = new Sqlite(file);
    old.prepare(`UPDATE games SET setup = json_set(setup, '$.rules.name', ?)`).run(name);
    old.prepare(`UPDATE results SET rules = ?, rules_key = ?`).run(name, key);
    const { games, results } = state(old);
    old.close();

    expect(state(migrated(file))).toMatchObject({
      games,
      results: results.map((result) => ({ ...(result as object), rules })),
    });
  },
);

test('a damaged set-up does not stop a result from getting its kind of opponent’s mode', () => {
  const file = sampleFile(2);
  const old = new Sqlite(file);
  old.exec(`UPDATE games SET setup = '{"players'`);
  old.close();
  const modes = migrated(file).prepare('SELECT DISTINCT mode FROM results ORDER BY mode').pluck();
  expect(modes.all()).toEqual(['daily', 'pass-and-play', 'remote', 'solo']);
});
