import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFile } from '../store/testing';
import { writeAtomically } from './atomic-write';

test('a file is replaced only by a write that commits, and no partial file stays behind', async () => {
  const file = temporaryFile();
  const folder = () => [readdirSync(dirname(file)), readFileSync(file, 'utf8')];
  writeFileSync(file, 'old');

  const failing = writeAtomically(file, async (partial) => {
    writeFileSync(partial, 'half');
    throw new Error('disk full');
  });
  await expect(failing).rejects.toThrow('disk full');
  expect(folder()).toEqual([[basename(file)], 'old']);

  await writeAtomically(file, async (partial, commit) => {
    writeFileSync(partial, 'new');
    await commit();
  });
  expect(folder()).toEqual([[basename(file)], 'new']);
});
