import { createReadStream, writeFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { temporaryFile } from '../store/testing';
import { readLists } from './json-lists';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, createReadStream: vi.fn(fs.createReadStream) };
});

const ignore = () => {};

it.each([
  ['{"games":[]}', true],
  ['<not JSON>', false],
])('has let go of the file by the time it answers for %s', async (content, ok) => {
  const file = temporaryFile();
  writeFileSync(file, content);
  const reader = { lists: ['games'], onItem: ignore, onField: ignore, onBytes: ignore };
  expect(await readLists(file, reader)).toMatchObject({ ok });
  expect(vi.mocked(createReadStream).mock.results.at(-1).value.closed).toBe(true);
});
