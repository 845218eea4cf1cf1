import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WinPackager } from 'electron-builder';
import { expect, test } from 'vitest';
import { en } from '../src/locales/en.ts';
import { readJson } from './lib/manifest.mjs';
import { checkNode, packageFolder, projectRoot } from './lib/process.mjs';
import { builderConfig } from './packaging/builder-config.mjs';

test.each(['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])(
  'Node %s is refused',
  (version) => {
    expect(() => checkNode(version)).toThrow(`Node ${version} will not do`);
  },
);

test.each(['20.19.0', '22.12.0', '23.0.0', '24.1.0'])('Node %s is accepted', (version) => {
  expect(() => checkNode(version)).not.toThrow();
});

test('the lockfile holds no address, and puts the stand-in where npm looks for node-gyp', () => {
  const { packages } = readJson(join(projectRoot, 'package-lock.json'));
  const resolved = Object.entries(packages).filter(([, entry]) => entry.resolved);
  expect(resolved.map(([path, entry]) => [path, entry.resolved])).toEqual([
    ['node_modules/node-gyp', 'file:scripts/node-gyp'],
  ]);
  expect(readFileSync(join(projectRoot, '.npmrc'), 'utf8')).toMatch(/^install-links=true$/m);
});

test('the stand-in passes only a package that needs no compiler', () => {
  const args = [join(projectRoot, 'scripts/node-gyp/index.mjs'), 'rebuild'];
  const exitIn = (name) => spawnSync(process.execPath, args, { cwd: packageFolder(name) }).status;
  expect([exitIn('better-sqlite3'), exitIn('zod')]).toEqual([0, 1]);
});

test.each(['Battleship.exe', 'ffmpeg.dll', 'win32-x64.node'])('Windows signs %s', (file) => {
  const { win } = builderConfig({ version: '45.0.0', dist: projectRoot }, en);
  const packager = { platformSpecificBuildOptions: win };
  expect(WinPackager.prototype.shouldSignFile.call(packager, file)).toBe(true);
});
