import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { BATTLE_BOATS } from '../../../core/rules/rules';
import { seededSetup } from '../../../core/testing';
import { backUp, backUpBeforeMigrating, backupFolderOf, listBackups } from '../backups';
import { deleteForErasure, erasureDue } from '../erasure-due';
import { GameStore } from '../games';
import { connect, temporaryFile } from '../testing';
import { clearHistory, erase, remainingCopies } from './clear';
import { history } from './testing';

const nameOf = (game: number) => `Secret ${game}.`;

const played = (count: number) =>
  history(
    ...Array.from({ length: count }, (_, game) => ({ name: nameOf(game), misses: game % 15 })),
  );

/** The files in the data folder whose bytes hold `text`. */
function filesHolding(file: string, text: string): string[] {
  return readdirSync(dirname(file), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('-shm'))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path).includes(text))
    .map((path) => relative(dirname(file), path));
}

test('clearing leaves no game in the file, its log or a backup, and keeps what is in Resume', async () => {
  const { database, games, ids } = played(60);
  const file = database.name;
  const unfinished = seededSetup(BATTLE_BOATS, 1, { id: crypto.randomUUID() });
  games.create(unfinished, 0);
  backUpBeforeMigrating(database);
  await backUp(file, 1);
  // As earlier versions deleted them.
  database.pragma('secure_delete = OFF');
  for (const id of ids.slice(0, 30)) games.delete(id);
  await backUp(file, 2);
  expect(filesHolding(file, 'Secret').length).toBeGreaterThanOrEqual(4);

  clearHistory(file);
  await erase(file, 3);
  expect(filesHolding(file, 'Secret')).toEqual([]);
  expect([erasureDue(database), remainingCopies(file)]).toEqual([undefined, []]);
  const backups = listBackups(file).map(({ path }) => connect(path));
  expect(backups).toHaveLength(1);
  for (const copy of [database, ...backups])
    expect(new GameStore(copy, () => {}).unfinished()).toMatchObject([{ id: unfinished.id }]);
});

test.each(['ON', 'OFF'])(
  'a deleted game leaves no trace in the file or its log, if written with secure_delete %s',
  async (secure) => {
    const { database, games, ids } = played(30);
    // Rows move as they grow.
    database.pragma(`secure_delete = ${secure}`);
    database.exec("UPDATE games SET pencil = pencil || printf('%900s', '')");
    database.pragma('secure_delete = ON');
    for (const game of [0, 7, 29, 8, 15]) {
      expect(filesHolding(database.name, nameOf(game))).not.toEqual([]);
      games.delete(ids[game]);
      await erase(database.name, 1);
      expect(filesHolding(database.name, nameOf(game))).toEqual([]);
    }
    expect(ids.filter((id) => games.load(id).ok)).toHaveLength(25);
  },
);

test('copies that were set aside, or that the player made, are named and left alone', async () => {
  const { database } = played(1);
  const file = database.name;
  await backUp(file, 1);
  const [{ path }] = listBackups(file);
  const copies = [join('backups', 'mine.db'), join('damaged-2026', 'battleship.db')];
  mkdirSync(join(file, '../damaged-2026'));
  for (const copy of copies) copyFileSync(path, join(file, '..', copy));

  clearHistory(file);
  await erase(file, 2);
  expect(filesHolding(file, 'Secret').sort()).toEqual(copies);
  expect(remainingCopies(file)).toEqual(['damaged-2026', copies[0]]);
});

test('a clearing that fails deletes nothing, and leaves no erasure due', () => {
  const { database, page } = played(3);
  database.exec(`CREATE TRIGGER fail AFTER DELETE ON games WHEN old.rowid = 3
    BEGIN SELECT raise(ABORT, 'no room'); END`);
  expect(() => clearHistory(database.name)).toThrow('no room');
  expect([page().total, erasureDue(database)]).toEqual([3, undefined]);
});

test('an erasure that fails keeps the old backups, and stays due until one succeeds', async () => {
  const { database } = played(3);
  const file = database.name;
  await backUp(file, 1);
  const backups = listBackups(file);
  const obstacle = join(backupFolderOf(file), 'unfinished.tmp');
  mkdirSync(obstacle);

  clearHistory(file);
  await expect(erase(file, 2)).rejects.toThrow('unfinished.tmp');
  expect([erasureDue(database), listBackups(file)]).toEqual(['backups', backups]);
  rmSync(obstacle, { recursive: true });
  await erase(file, 3);
  expect([erasureDue(database), filesHolding(file, 'Secret')]).toEqual([undefined, []]);
});

test('deleting one game never replaces the backups, nor calls off a clearing that will', async () => {
  const { database, games, ids } = played(3);
  const file = database.name;
  await backUp(file, 1);
  const backups = listBackups(file);
  deleteForErasure(database, 'file', () => games.delete(ids[0]));
  await erase(file, 2);
  expect([erasureDue(database), listBackups(file)]).toEqual([undefined, backups]);

  clearHistory(file);
  deleteForErasure(database, 'file', () => games.delete(ids[1]));
  expect(erasureDue(database)).toBe('backups');
});

test('no backup brings back an erasure when it is restored', async () => {
  const file = played(1).database.name;
  const dueInBackups = () =>
    listBackups(file).map(({ path }) => {
      const restored = temporaryFile();
      copyFileSync(path, restored);
      return erasureDue(connect(restored));
    });
  clearHistory(file);
  await backUp(file, 1);
  expect(dueInBackups()).toEqual([undefined]);
  await erase(file, 2);
  expect(dueInBackups()).toEqual([undefined]);
});
