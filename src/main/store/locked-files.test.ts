import { readdirSync, renameSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { backUp, backupFolderOf } from './backups';
import { formatOf, MIGRATIONS } from './migrations';
import { connect, sampleFile } from './testing';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

/** Has the next rename refused twice, as when a virus scanner is reading a new file. */
function scanNextFile(): void {
  const refuse = () => {
    throw Object.assign(new Error('resource busy or locked'), { code: 'EBUSY' });
  };
  vi.mocked(renameSync).mockImplementationOnce(refuse).mockImplementationOnce(refuse);
}

test('a first launch waits for a locked file', () => {
  scanNextFile();
  expect(formatOf(connect())).toBe(MIGRATIONS.length);
});

test('a launch that migrates waits for a locked file', () => {
  const file = sampleFile(1);
  scanNextFile();
  expect(formatOf(connect(file))).toBe(MIGRATIONS.length);
  expect(readdirSync(backupFolderOf(file))).toEqual(['format-1.db']);
});

test('a backup waits for a locked file', async () => {
  const file = sampleFile();
  scanNextFile();
  await backUp(file, 0);
  expect(readdirSync(backupFolderOf(file))).toEqual(['auto-1970-01-01T00-00-00-000Z.db']);
});
