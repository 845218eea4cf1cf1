import { existsSync } from 'node:fs';
import { readFile, readlink, stat } from 'node:fs/promises';
import { debFile } from '../../scripts/packaging/names.mjs';
import { playWholeGame } from '../support/friends.ts';
import { scriptAt, showCode } from '../support/phone.ts';
import { apt, declaredDependencies, linkedPackages } from './support/deb.ts';
import { expect, test } from './support/fixtures.ts';
import { playEachKind } from './support/play-each-kind.ts';
import { unpackPortable } from './support/portable.ts';
import { expectSandbox } from './support/sandbox.ts';
import { shell } from './support/shell.ts';

const APP = '/usr/lib/battleship';

test.describe.configure({ mode: 'serial' });

let ours = false;

test.beforeAll(async () => {
  if (existsSync(APP)) throw new Error('Battleship is installed, and this test would remove it.');
  ours = true;
  await apt('install', debFile);
});

test.afterAll(async () => {
  if (ours && existsSync(APP)) await apt('purge', 'battleship');
});

test('the .deb has a valid desktop entry, whose command and icon exist', async () => {
  const file = '/usr/share/applications/battleship.desktop';
  expect(await shell(['desktop-file-validate', file])).toBe('');
  const entry = await readFile(file, 'utf8');
  expect(entry.match(/(?<=^Comment\[)\w+(?=\]=.)/gm)).toEqual(
    'de es fr pt_BR ru ja zh_CN'.split(' '),
  );
  expect(entry).toContain('GenericName[ru]=Морской бой');
  const [command, icon] = [/^Exec=(.+)$/m, /^Icon=(.+)$/m].map((key) => key.exec(entry)?.[1]);
  expect((await shell(['dpkg', '--listfiles', 'battleship'])).split('\n')).toEqual(
    expect.arrayContaining([
      `/usr/bin/${command}`,
      `/usr/share/icons/hicolor/512x512/apps/${icon}.png`,
      `/usr/share/icons/hicolor/scalable/apps/${icon}.svg`,
    ]),
  );
});

test('the .deb depends on just the libraries that its binaries link to', async () => {
  const files = (await shell(['dpkg', '--listfiles', 'battleship'])).split('\n');
  const binaries = files.filter((file) =>
    /lib\/battleship\/(battleship|chrome-sandbox|chrome_crashpad_handler|.*\.(so|node))$/.test(
      file,
    ),
  );
  const linked = await linkedPackages(binaries);
  linked.delete('battleship');

  const declared = await declaredDependencies();
  expect(declared).toEqual(expect.arrayContaining([...linked]));
  const plain = (name: string) => name.replace(/t64$/, '');
  expect(new Set(declared.map(plain))).toEqual(new Set([...linked].map(plain)));
});

test('an ordinary user plays in the sandbox, and keeps the games through a reinstall', async ({
  account,
  app,
}) => {
  const { player } = app;
  const { uid, gid, env, home: cwd } = account;
  const launch = (...args: string[]) => app.launch(['battleship', ...args], { uid, gid, env, cwd });
  const expectOneWin = async () => {
    await player.press('Statistics');
    await expect(app.page.getByRole('row', { name: 'Classic Admiral 1 0 100%' })).toBeVisible();
  };

  const unfinished = await test.step("play Admiral, on the opponent's worker", async () => {
    await launch();
    expect(await readlink(`/proc/${await app.pidOf('browser')}/exe`)).toBe(`${APP}/battleship`);
    await expectSandbox(app, account);
    const { enemy } = await player.newGame({ rules: 'Classic', opponent: 'Admiral', first: 'You' });
    await player.fire(...enemy.shipCells.slice(0, 3));
    expect((await app.database.latestGame()).enemy.shots).toHaveLength(3);
    return player.battleState();
  });

  await test.step('quit and resume, in the setuid sandbox that Ubuntu 24.04 needs', async () => {
    await player.press('Menu');
    await app.quit();
    expect(await stat(`${APP}/chrome-sandbox`)).toMatchObject({ uid: 0, mode: 0o104755 });
    await launch('--disable-namespace-sandbox');
    expect(await expectSandbox(app, account)).toBe('setuid');
    await player.resume('Classic against Admiral');
    expect(await player.battleState()).toEqual(unfinished);
  });

  await test.step('win, and open Statistics and a review, on the analysis worker', async () => {
    await player.winGame();
    await player.press('Menu');
    await expectOneWin();
    await player.press('Review');
    await player.openFullAnalysis();
    await expect(app.page.getByRole('table', { name: 'Skill and luck' })).toContainText(/\d%/);
    await player.press('Back', 'Menu');
  });

  await test.step('purge, reinstall, and find both games', async () => {
    await player.newGame({ rules: 'Battle Boats', opponent: 'Admiral' });
    await player.fire('B3');
    const waiting = await player.battleState();
    await player.press('Menu');
    await app.quit();

    await apt('purge', 'battleship');
    expect(existsSync(APP)).toBe(false);
    await apt('install', debFile);

    await launch();
    await player.resume('Battle Boats against Admiral');
    expect(await player.battleState()).toEqual(waiting);
    await player.press('Menu');
    await expectOneWin();
    await player.press('Menu');
    await app.quit();
  });
});

test('the .deb serves a phone’s page from its archive', async ({ homes, account, app }) => {
  await app.launch(['battleship'], { ...account, ...homes.desk, cwd: account.home });
  expect(scriptAt(homes.laptop, await showCode(app.player))).toContain('phone.your-name');
  await app.player.press('Back', 'Back', 'Menu');
  await app.quit();
});

test('the .deb plays each kind of game @release', async ({ homes, account, app }) => {
  await app.launch(['battleship'], { ...account, ...homes.desk, cwd: account.home });
  await playEachKind(app, homes.laptop);
});

test('the .deb plays a whole game by Anywhere with the portable archive in another home', async ({
  homes,
  account,
  app,
  friend,
}) => {
  const portable = await unpackPortable(friend.account.home);
  await app.launch(['battleship'], { ...account, ...homes.desk, cwd: account.home });
  await friend.app.launch([portable], {
    ...friend.account,
    ...homes.faraway,
    cwd: friend.account.home,
  });
  await expectSandbox(app, account);
  await expectSandbox(friend.app, friend.account);

  await playWholeGame(app.player, friend.app.player, { reach: 'Anywhere' });
  for (const each of [app, friend.app]) {
    await expect(each.player.text('Fleet verified')).toBeVisible();
    await each.player.press('Menu');
    await each.quit();
  }
});
