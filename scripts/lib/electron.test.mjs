import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { installFromCondaForge, verifyChecksum } from './conda-forge.mjs';
import { chooseSources, installedElectron, installFromFirst } from './electron.mjs';

let dir;

beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), 'battleship-'));
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(async () => {
  vi.restoreAllMocks();
  await rm(dir, { recursive: true });
});

describe('choosing a source', () => {
  test.each([
    [{ installedVersion: '45.8.2', condaForge: true }, []],
    [{ installedVersion: '41.1.0', condaForge: true }, []],
    [{ condaForge: true }, ['download', 'conda-forge']],
    [{ condaForge: false }, ['download']],
    [{ requested: 'conda-forge', condaForge: true }, ['conda-forge']],
    [{ requested: 'conda-forge', installedVersion: '45.8.2', condaForge: true }, ['conda-forge']],
    [{ requested: 'conda-forge', installedVersion: '41.1.0', condaForge: false }, []],
  ])('%j tries %j', (machine, sources) => {
    expect(chooseSources(machine)).toEqual(sources);
  });

  test('a request that cannot be met never falls back to the download', () => {
    expect(() => chooseSources({ requested: 'conda-forge', condaForge: false })).toThrow(
      'micromamba',
    );
    expect(() => chooseSources({ requested: 'conda', condaForge: true })).toThrow('"conda"');
  });

  test('the next source is tried only after a failure', async () => {
    const failing = (message) => () => Promise.reject(new Error(message));
    const [second, third] = [vi.fn(), vi.fn()];
    await installFromFirst([failing('offline'), second, third]);
    expect(second).toHaveBeenCalledOnce();
    expect(third).not.toHaveBeenCalled();
    await expect(installFromFirst([failing('first'), failing('last')])).rejects.toThrow('last');
  });
});

test('a half-finished copy does not count as installed', async () => {
  await mkdir(join(dir, 'dist'));
  await writeFile(join(dir, 'dist/version'), '41.1.0');
  await writeFile(join(dir, 'dist/electron'), '');
  expect(installedElectron(dir)).toBeUndefined();

  await writeFile(join(dir, 'path.txt'), 'electron');
  expect(installedElectron(dir)).toMatchObject({ version: '41.1.0' });

  await rm(join(dir, 'dist/electron'));
  expect(installedElectron(dir)).toBeUndefined();
});

describe('the checksum', () => {
  test('accepts the expected bytes', async () => {
    const file = join(dir, 'abc');
    await writeFile(file, 'abc');
    const sha256 = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
    await expect(verifyChecksum(file, sha256)).resolves.toBeUndefined();
  });

  test('refuses another package and leaves nothing of it', async () => {
    async function fetchWrongPackage(staging) {
      const archive = join(staging, 'package.conda');
      await writeFile(archive, 'something else');
      return { archive, prefix: staging };
    }
    await expect(installFromCondaForge(dir, fetchWrongPackage)).rejects.toThrow('SHA-256');
    expect(await readdir(dir)).toEqual([]);
  });
});
