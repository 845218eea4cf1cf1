// The unpacked app, which is what both the .deb and the portable archive hold.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage, statFile } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { ensureElectron } from '../../scripts/lib/electron.mjs';
import { unpackedDir } from '../../scripts/packaging/names.mjs';
import { en } from '../../src/locales/en.ts';
import { expect, test } from './support/fixtures.ts';
import { packFor } from './support/other-systems.ts';
import { shell } from './support/shell.ts';

const resources = join(unpackedDir, 'resources');

/** Prints every file that it takes to load the native modules from an archive. It opens no socket. */
const LOAD = `
  const archive = process.argv[1];
  const load = require('node:module').createRequire(archive + '/package.json');
  load('better-sqlite3')(':memory:');
  load('sodium-native');
  load('udx-native');
  for (const file in require.cache) console.log(file.slice(archive.length + 1));`;

const binariesFor = (target: string): string[] => [
  `node_modules/better-sqlite3/prebuilds/${target}.node`,
  `node_modules/sodium-native/prebuilds/${target}/sodium-native.node`,
  `node_modules/udx-native/prebuilds/${target}/udx-native.node`,
];

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );

function packedIn(folder: string): string[] {
  const archive = join(folder, 'app.asar');
  return listPackage(archive, { isPack: false })
    .map((entry) => entry.slice(1))
    .filter((entry) => !('files' in statFile(archive, entry)))
    .sort();
}

const isModule = (file: string): boolean => file.startsWith('node_modules/');
const packageOf = (file: string): string => file.split('/')[1];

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
  expect(readdirSync(join(unpackedDir, 'locales')).sort()).toEqual(
    'de en-GB en-US es-419 es fr ja pt-BR ru zh-CN'.split(' ').map((locale) => `${locale}.pak`),
  );
  expect(readdirSync(resources).sort()).toEqual(['app.asar', 'app.asar.unpacked', 'licences']);
  const binaries = binariesFor(`linux-${process.arch}`);
  expect(filesIn(join(resources, 'app.asar.unpacked')).sort()).toEqual(binaries);

  const runs = [
    /^package\.json$/,
    /^resources\/icon\.png$/,
    /^out\/.*\.(c?js|html|css|woff2|svg|png)$/,
    /^out\/phone\/.*\.(js|css|json)\.gz$/,
    /^out\/main\/chunks\/[a-z]{2}-[\w-]+\.json$/, // A translation.
    /^node_modules\/[^/]+\/(package\.json|.*\.js)$/,
  ];
  const others = packedIn(resources).filter((file) => !runs.some((kind) => kind.test(file)));
  expect(others).toEqual(binaries);
});

test('the native modules load from the archive, and use all that it holds for them', async () => {
  const { executable } = await ensureElectron();
  const command = [executable, '--eval', LOAD, join(resources, 'app.asar')];
  const loaded = (await shell(command, '/', { ELECTRON_RUN_AS_NODE: '1' })).split('\n');
  const manifests = loaded.map((file) => `node_modules/${packageOf(file)}/package.json`);
  expect(new Set(packedIn(resources).filter(isModule))).toEqual(new Set([...loaded, ...manifests]));
});

for (const [platform, arch] of [
  ['win32', 'x64'],
  ['darwin', 'x64'],
  ['darwin', 'arm64'],
] as const) {
  test(`${platform}-${arch} gets the same files, with its own binaries`, async ({ folder }) => {
    const theirs = await packFor(platform, arch, folder);
    const target = `${platform}-${arch}`;
    expect(filesIn(join(theirs, 'app.asar.unpacked')).sort()).toEqual(binariesFor(target));
    expect(packedIn(theirs)).toEqual(
      packedIn(resources).map((file) => file.replace(`linux-${process.arch}`, target)),
    );
    expect(readdirSync(join(theirs, 'licences'))).toEqual(
      expect.arrayContaining(readdirSync(join(resources, 'licences'))),
    );
    if (platform !== 'darwin') return;
    const info = readFileSync(join(theirs, '../Info.plist'), 'utf8').replace(/>\s+</g, '><');
    expect(info).toContain(
      `<key>NSLocalNetworkUsageDescription</key><string>${en['desktop.local-network']}</string>`,
    );
    expect(info).toContain(
      '<key>NSBonjourServices</key><array><string>_battleship._tcp</string></array>',
    );
    expect(info).toContain('<key>LSMinimumSystemVersion</key><string>13.0</string>');
    expect(readFileSync(join(theirs, 'pt_BR.lproj/InfoPlist.strings'), 'utf8')).toMatch(
      /^"NSLocalNetworkUsageDescription" = "O Battleship usa sua rede local[^"]+";\n$/,
    );
  });
}

test('libraries and fonts come with their licences', () => {
  const folder = join(resources, 'licences');
  const notices = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const noticeOf = (name: string) => notices.find((notice) => notice.startsWith(`${name} `));
  // One of each way in: a stylesheet, the renderer, the main process, a worker, unbundled, a chunk
  // that loads late, a package with no licence file, and a library inside a binary.
  for (const [name, words] of [
    ['@fontsource/besley', 'SIL OPEN FONT LICENSE'],
    ['@fontsource/barlow', 'SIL OPEN FONT LICENSE'],
    ['svelte', 'Permission is hereby granted'],
    ['zod', 'Permission is hereby granted'],
    ['comlink', 'Apache License'],
    ['better-sqlite3', 'Permission is hereby granted'],
    ['hyperdht', 'Permission is hereby granted'],
    ['noise-curve-ed', 'Permission to use, copy, modify'],
    ['sodium-native', 'Frank Denis'],
    ['udx-native', 'libudx'],
  ])
    expect(noticeOf(name), name).toContain(words);
  const unbundled = packedIn(resources).filter(isModule).map(packageOf);
  expect(unbundled.filter((name) => !noticeOf(name))).toEqual([]);
  // A package without a licence file gets a heading and no terms.
  expect(notices.filter((notice) => !notice.includes('\n'))).toEqual([]);
  expect(readdirSync(unpackedDir)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );
});
