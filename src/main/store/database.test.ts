import { expect, test } from 'vitest';
import { connect, temporaryFile } from './testing';

test('every connection syncs each commit in full and enforces foreign keys', () => {
  const file = temporaryFile();
  for (const database of [connect(file), connect(file)]) {
    const pragma = (name: string) => database.pragma(name, { simple: true });
    expect(['journal_mode', 'synchronous', 'foreign_keys'].map(pragma)).toEqual(['wal', 2, 1]);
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
