import * as fs from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { faultOf } from './faults';
import { quarantineFolder, replaceDatabase, resumeReplacement } from './replace';
import { connect, sampleFile, temporaryFile } from './testing';

vi.mock('node:fs/promises', async (original) => {
  const promises = await original<typeof import('node:fs/promises')>();
  return { ...promises, rename: vi.fn(promises.rename) };
});

const QUARANTINE_PREFIX = 'damaged-1970-01-01T00-00-00-000Z';
const BEFORE = { 'battleship.db': 'old', 'battleship.db-wal': 'old-wal' };
const AFTER = { 'battleship.db': 'new', [QUARANTINE_PREFIX]: BEFORE };

const tree = (path: string) =>
  fs.statSync(path).isFile()
    ? fs.readFileSync(path, 'utf8')
    : Object.fromEntries(fs.readdirSync(path).map((name) => [name, tree(join(path, name))]));

function oldFile() {
  const file = temporaryFile();
  for (const suffix of ['', '-wal']) fs.writeFileSync(file + suffix, `old${suffix}`);
  return file;
}

const replace = (file: string, write = (newFile: string) => fs.writeFileSync(newFile, 'new')) =>
  replaceDatabase(file, quarantineFolder(file, 0), write);

/** Lets so many renames through, and has `next` stand in for the one after. */
function afterRenames(count: number, next: () => Promise<void>) {
  for (let done = 0; done < count; done++)
    vi.mocked(rename).mockImplementationOnce(async (from, to) => fs.renameSync(from, to));
  vi.mocked(rename).mockImplementationOnce(next);
}

test('the database is set aside with its -wal, and nothing else is left', async () => {
  const file = oldFile();
  await replace(file);
  expect(tree(dirname(file))).toEqual(AFTER);
});

test.each([
  [0, BEFORE],
  [1, AFTER],
  [2, AFTER],
  [3, AFTER],
])('a kill after %i renames is settled at the next launch', async (count, expected) => {
  const file = oldFile();
  await new Promise<void>((killed) => {
    afterRenames(count, () => new Promise(() => killed()));
    void replace(file);
  });
  await resumeReplacement(file);
  expect(tree(dirname(file))).toEqual(expected);
});

test.each([0, 1, 2, 3])('a failure after %i renames changes nothing', async (count) => {
  const file = oldFile();
  afterRenames(count, () => Promise.reject(new Error('No room')));
  await expect(replace(file)).rejects.toThrow('No room');
  expect(tree(dirname(file))).toEqual(BEFORE);
});

test('a lock that is soon released is waited for', async () => {
  const file = sampleFile();
  const other = connect(file);
  setTimeout(() => other.close(), 100);
  await replace(file);
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
});

test.runIf(process.platform === 'win32')(
  'a lock that stays is named, and nothing is left',
  async () => {
    const file = sampleFile();
    connect(file).prepare('SELECT * FROM games').all();
    const before = fs.readdirSync(dirname(file));
    expect(await replace(file).catch((error) => faultOf(error, file))).toBe('busy');
    expect(fs.readdirSync(dirname(file))).toEqual(before);
  },
);
