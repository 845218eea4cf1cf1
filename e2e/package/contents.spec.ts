// The unpacked app, which is what both the .deb and the portable archive hold.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { ensureElectron } from '../../scripts/lib/electron.mjs';
import { unpackedDir } from '../../scripts/packaging/names.mjs';
import { expect, test } from './support/fixtures.ts';

const resources = join(unpackedDir, 'resources');
const sqliteBinary = `node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`;

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );

test('the fuses are set in the binary', async () => {
  const wire = await getCurrentFuseWire(join(unpackedDir, 'battleship'));
  const expected = {
    RunAsNode: '0',
    EnableNodeCliInspectArguments: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
  };
  for (const [fuse, state] of Object.entries(expected))
    expect(String.fromCharCode(wire[FuseV1Options[fuse]]), fuse).toBe(state);
});

test('our own files come to less than 10 MB', async () => {
  const electrons = new Set([...filesIn((await ensureElectron()).dist), 'battleship']);
  const ours = filesIn(unpackedDir).filter((file) => !electrons.has(file));
  expect(ours).toContain('resources/app.asar');
  const bytes = ours.reduce((sum, file) => sum + statSync(join(unpackedDir, file)).size, 0);
  console.log(`Our own files: ${(bytes / 1e6).toFixed(1)} MB`);
  expect(bytes).toBeLessThan(10e6);
});

test('only what runs is shipped', () => {
  expect(readdirSync(join(unpackedDir, 'locales'))).toEqual(['en-US.pak']);
  expect(readdirSync(resources).sort()).toEqual(['app.asar', 'app.asar.unpacked', 'licences']);
  expect(filesIn(join(resources, 'app.asar.unpacked'))).toEqual([sqliteBinary]);

  const runs = [
    /^package\.json$/,
    /^resources\/icon\.png$/,
    /^out\/.*\.(c?js|html|css|woff2|svg|png)$/,
    /^node_modules\/better-sqlite3\/(package\.json|lib\/.*\.js)$/,
  ];
  const packed = listPackage(join(resources, 'app.asar'), { isPack: false })
    .filter((entry) => entry.includes('.'))
    .map((file) => file.slice(1));
  expect(packed.filter((file) => !runs.some((kind) => kind.test(file)))).toEqual([sqliteBinary]);
});

test('libraries and fonts come with their licences', () => {
  const folder = join(resources, 'licences');
  const notices = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  // One of each way in: a stylesheet, the renderer, the main process, a worker, and unbundled.
  for (const [name, words] of [
    ['@fontsource/besley', 'SIL OPEN FONT LICENSE'],
    ['@fontsource/barlow', 'SIL OPEN FONT LICENSE'],
    ['svelte', 'Permission is hereby granted'],
    ['zod', 'Permission is hereby granted'],
    ['comlink', 'Apache License'],
    ['better-sqlite3', 'Permission is hereby granted'],
  ])
    expect(
      notices.find((notice) => notice.startsWith(`${name} `)),
      name,
    ).toContain(words);
  // A package without a licence file gets a heading and no terms.
  expect(notices.filter((notice) => !notice.includes('\n'))).toEqual([]);
  expect(readdirSync(unpackedDir)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );
});
