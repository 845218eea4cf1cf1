import { mkdtempSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { findWriteFault } from './faults';
import { temporaryFile } from './testing';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, mkdtempSync: vi.fn(fs.mkdtempSync) };
});

test('a folder that can be written has no obstacle, and is left as it was', () => {
  const file = temporaryFile();
  expect(findWriteFault(file)).toBeUndefined();
  expect(readdirSync(dirname(file))).toEqual([]);
});

test('a folder that looks writable, but that Windows’ permissions forbid, is read-only', () => {
  const file = temporaryFile();
  vi.mocked(mkdtempSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  });
  expect(findWriteFault(file)).toBe('readOnly');
});
