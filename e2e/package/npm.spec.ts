import { cp, mkdir, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import { manifest } from '../../scripts/lib/manifest.mjs';
import { packageFolder, projectRoot } from '../../scripts/lib/process.mjs';
import { copyWorkingTree } from '../../scripts/lib/working-tree.mjs';
import { outputDir } from '../../scripts/packaging/names.mjs';
import { invite } from '../support/friends.ts';
import type { Computer } from '../support/network/two-homes.ts';
import { scriptAt, showCode } from '../support/phone.ts';
import { expect, test } from './support/fixtures.ts';
import type { InstalledApp } from './support/installed-app.ts';
import { withoutToolchain } from './support/no-toolchain.ts';
import { playEachKind } from './support/play-each-kind.ts';
import { shell } from './support/shell.ts';

/** Each makes something in a folder, and gives the name to install it by. */
const SOURCES: Record<string, (folder: string) => Promise<string>> = {
  // A repository of the working tree, so that changes are tested before they are committed.
  async 'a git URL'(folder) {
    const repository = join(folder, 'battleship.git');
    await shell(['git', 'init', '--bare', repository]);
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
    const git = ['git', ...author, `--git-dir=${repository}`, '--work-tree=.'];
    await shell([...git, 'add', '--all'], projectRoot);
    await shell([...git, 'commit', '--no-gpg-sign', '--message=Test'], projectRoot);
    return `git+file://${repository}`;
  },

  'the npm pack tarball': async () => join(outputDir, `${manifest.name}-${manifest.version}.tgz`),
};

/** Spares a first launch from fetching Electron. One clone and one package still fetch their own. */
async function copyElectron(cwd: string): Promise<void> {
  for (const name of ['dist', 'path.txt']) {
    const to = join(cwd, 'node_modules/electron', name);
    await cp(join(packageFolder('electron'), name), to, { recursive: true });
  }
}

async function playAndQuit(app: InstalledApp, cwd: string): Promise<void> {
  expect(await readlink(`/proc/${await app.pidOf('browser')}/exe`)).toContain(cwd);
  await app.player.newGame({ opponent: 'Admiral' });
  await app.player.fire('B3');
  await app.player.press('Menu');
  await app.quit();
}

/**
 * Serves a phone first. A code appears only if both network binaries load and the entry node's address reaches the app.
 * This is never the first launch, which needs the internet to fetch Electron.
 */
async function inviteAndQuit(app: InstalledApp, phone: Computer): Promise<void> {
  expect(scriptAt(phone, await showCode(app.player))).toContain('phone.your-name');
  await app.player.press('Back', 'Back', 'Menu');
  expect(await invite(app.player, { reach: 'Anywhere' })).not.toBe('');
  await app.player.press('Withdraw', 'Back', 'Menu');
  await app.quit();
}

for (const npm of [10, 11]) {
  // Each of these builds the app, so `.ci/run` tries only the npm that needs more to do without a compiler.
  const building = npm === 11 ? ' @release' : '';
  test(`npm ${npm} and no toolchain start a clone with a rewritten lockfile${building}`, async ({
    folder,
    homes,
    app,
  }) => {
    const env = await withoutToolchain(npm, folder);
    const cwd = join(folder, 'clone');
    await copyWorkingTree(cwd);
    await shell(['npm', 'install', '--package-lock-only', '--ignore-scripts'], cwd, env);
    await shell(['npm', 'ci', '--prefer-offline'], cwd, env);
    if (npm === 10) await copyElectron(cwd);
    await app.launch(['npm', 'start', '--'], { cwd, env });
    await playAndQuit(app, cwd);
    // What `npm start` runs, without building again.
    await app.launch(['node', 'bin/battleship.mjs'], { cwd, env, ...homes.desk });
    await inviteAndQuit(app, homes.laptop);
  });

  for (const [source, make] of Object.entries(SOURCES)) {
    test(`npm ${npm} and no toolchain give npx battleship from ${source}${source === 'a git URL' ? building : ''}`, async ({
      folder,
      homes,
      app,
    }) => {
      const name = await make(folder);
      const env = await withoutToolchain(npm, folder);
      const cwd = join(folder, 'empty');
      await mkdir(cwd);
      // The prefix stops npm from adopting a project that it finds further up.
      await shell(['npm', 'install', '--prefix=.', '--prefer-offline', name], cwd, env);
      // The player's own lockfile must work too. From git, that would only repeat the build.
      if (name.endsWith('.tgz')) await shell(['npm', 'ci', '--prefer-offline'], cwd, env);
      if (npm === 11 || !name.endsWith('.tgz')) await copyElectron(cwd);

      // With --no, a missing command fails, where npx would fetch another package of this name.
      const command = ['npx', '--no', '--', 'battleship'] as const;
      await app.launch(command, { cwd, env });
      await playAndQuit(app, cwd);
      await app.launch(command, { cwd, env, ...homes.desk });
      await inviteAndQuit(app, homes.laptop);
    });
  }
}

test('the npm package plays each kind of game @release', async ({ folder, homes, app }) => {
  const env = await withoutToolchain(11, folder);
  const cwd = join(folder, 'empty');
  await mkdir(cwd);
  const tarball = await SOURCES['the npm pack tarball'](folder);
  await shell(['npm', 'install', '--prefix=.', '--prefer-offline', tarball], cwd, env);
  await copyElectron(cwd);
  await app.launch(['npx', '--no', '--', 'battleship'], { cwd, env, ...homes.desk });
  await playEachKind(app, homes.laptop);
});
