import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFile } from '../store/testing';
import { withDraft } from './atomic-write';

test('a file is replaced only by a published draft, and no draft stays behind', async () => {
  const file = temporaryFile();
  const folder = () => [readdirSync(dirname(file)), readFileSync(file, 'utf8')];
  writeFileSync(file, 'old');

  const failing = withDraft(file, async (draft) => {
    writeFileSync(draft, 'half');
    throw new Error('disk full');
  });
  await expect(failing).rejects.toThrow('disk full');
  expect(folder()).toEqual([[basename(file)], 'old']);

  await withDraft(file, async (draft, publish) => {
    writeFileSync(draft, 'new');
    await publish();
  });
  expect(folder()).toEqual([[basename(file)], 'new']);
});
