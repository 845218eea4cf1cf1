import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './support/app.ts';
import * as disk from './support/disk.ts';
import { edit, RELEASED_SAMPLE as SAMPLE } from './support/files.ts';
import { expect } from './support/fixtures.ts';
import { answerDialog, HOOKED, test } from './support/hooked.ts';
import { solo } from './support/kill-modes.ts';
import { killRepeatedly } from './support/kill.ts';
import { holdOpponent } from './support/opponent.ts';
import type { Player } from './support/player.ts';

test('killed at random moments: what was shown is there, and play goes on', async ({ app }) => {
  await app.launch();
  const { checked } = await killRepeatedly(app, solo, 3, 1);
  expect(checked).toBeGreaterThanOrEqual(6);
});

test.describe('a disk that takes no writes', () => {
  /** Strikes once at the player's shot and once at the computer's reply. */
  async function playThrough(app: App, player: Player, cause: string, strike: () => disk.Mend) {
    async function whileBroken(action: () => Promise<void>) {
      const before = await player.battleState();
      const mend = strike();
      try {
        await action();
        await expect(player.alert).toContainText(cause);
        expect(await player.battleState()).toEqual(before);
      } finally {
        mend();
      }
    }

    await whileBroken(() => player.enter('A1'));
    const opponent = await holdOpponent(app);
    await player.enter('B2');
    const cells = await opponent.chosen();
    await expect(player.log).toHaveText([/^Your shot: B2,/]);
    await whileBroken(() => opponent.release());
    await player.press('Try again');
    await player.awaitShot('B2');

    await app.kill();
    expect((await app.database.latestGame()).moves).toEqual([
      { kind: 'fire', by: 0, cells: [11] },
      { kind: 'fire', by: 1, cells },
    ]);
  }

  function possible(mend: disk.Mend | undefined, needs: string): disk.Mend {
    test.skip(!mend, `Provoking this needs ${needs}.`);
    return mend as disk.Mend;
  }

  test('full: moves are refused until there is room', async ({ app, player }) => {
    const unmount = possible(disk.mountSmallDisk(app.userData), 'the right to mount a tmpfs');
    try {
      await app.launch();
      await player.newGame();
      await playThrough(app, player, 'The disk is full', () => disk.fillSmallDisk(app.userData));
    } finally {
      unmount();
    }
  });

  test('full: each setting goes back, and the dialog says why', async ({ app, player }) => {
    const unmount = possible(disk.mountSmallDisk(app.userData), 'the right to mount a tmpfs');
    try {
      await app.launch();
      await player.press('Settings');
      const dialog = app.page.getByRole('dialog');
      const control = (name: string) => dialog.getByLabel(name, { exact: true });
      const shown = () =>
        dialog
          .locator('input, select')
          .evaluateAll((inputs: HTMLInputElement[]) => inputs.map((i) => [i.value, i.checked]));
      await control('Mute').waitFor();
      const before = await shown();
      const mend = disk.fillSmallDisk(app.userData);
      for (const change of [
        () => control('Mute').click(),
        () => player.radio('Dark').click(),
        () => control('Volume').fill('25'),
        () => control('Player name').fill('Grace'),
        () => dialog.getByRole('combobox').selectOption('Deutsch'),
      ]) {
        await change();
        await expect(dialog.getByRole('alert')).toContainText('The disk is full');
        await expect(dialog.getByRole('alert')).toBeInViewport();
        await expect.poll(shown).toEqual(before);
      }

      mend();
      await control('Mute').click();
      await expect(dialog.getByRole('alert')).toBeHidden();
      await expect(control('Mute')).toBeChecked();
    } finally {
      unmount();
    }
  });

  test('full: Clear history says whether it deleted, and what is left', async ({ app, player }) => {
    const unmount = possible(disk.mountSmallDisk(app.userData), 'the right to mount a tmpfs');
    try {
      copyFileSync(SAMPLE, app.database.file);
      mkdirSync(join(app.userData, 'damaged-2026'));
      await app.launch();
      const games = await app.database.games();
      const clear = async () => {
        await player.press('Clear history');
        await player.confirm('Clear history');
      };
      await player.press('Statistics');
      await app.page.getByRole('table', { name: 'Game history' }).waitFor();
      const mend = disk.fillSmallDisk(app.userData);
      await clear();
      await expect(player.alert).toContainText('The disk is full');
      mend();
      expect(await app.database.games()).toEqual(games);

      // Now there is room for all but the new backup.
      const backups = join(app.userData, 'backups');
      mkdirSync(backups, { recursive: true });
      const unmountBackups = possible(disk.mountSmallDisk(backups), 'the right to mount a tmpfs');
      disk.fillSmallDisk(backups);
      await clear();
      await expect(player.heading('No finished games yet')).toBeVisible();
      await expect(player.alert).toContainText(/is cleared, but .* not yet erased.*disk is full/);
      await expect(player.alert).toContainText('damaged-2026');
      unmountBackups();
    } finally {
      unmount();
    }
  });

  test('read-only: moves are refused until it is writable', async ({ app, player }) => {
    await app.launch();
    await player.newGame();
    await playThrough(app, player, 'is read-only', () =>
      possible(disk.makeImmutable(`${app.database.file}-wal`), 'root, and chattr +i'),
    );
  });

  test('over a size limit: moves are refused until it is lifted', async ({ app, player }) => {
    await app.launch();
    await player.newGame();
    const pid = await app.electron.evaluate(() => process.pid);
    await playThrough(app, player, 'The disk refused', () =>
      possible(disk.limitFileSize(pid, `${app.database.file}-wal`), 'Linux’s prlimit'),
    );
  });

  test('read-only at launch: the message names the cause and the folder', async ({ app }) => {
    copyFileSync(SAMPLE, app.database.file);
    const mend = possible(
      disk.makeReadOnly(app.userData),
      'Unix permissions, or chattr +i as root',
    );
    try {
      await app.start(HOOKED);
      const { detail } = await answerDialog(app, 'Quit');
      expect(detail).toContain('data folder is read-only');
      expect(detail).toContain(app.userData);
      await app.exited(1);
    } finally {
      mend();
    }
  });
});

test('a database from a newer version is explained, and left untouched', async ({ app }) => {
  const USER_VERSION = 60;
  copyFileSync(SAMPLE, app.database.file);
  const newer = edit(app.database.file, (bytes) => bytes.writeUInt32BE(999, USER_VERSION));

  await app.start(HOOKED);
  expect((await answerDialog(app, 'Quit')).detail).toContain('saved by a newer version');
  await app.exited(1);
  expect(readFileSync(app.database.file).equals(newer)).toBe(true);
});

test('an unreadable game is named; the others and the statistics open', async ({ app, player }) => {
  copyFileSync(SAMPLE, app.database.file);
  const games = await app.database.games();
  const spoilt = [true, false].map(
    (over) => games.findLast(({ finished }) => finished === over)?.setup.id,
  );
  edit(app.database.file, (bytes) => {
    for (const id of spoilt)
      for (let at; (at = bytes.indexOf(`{"id":"${id}"`)) >= 0;) bytes.write('?', at);
  });

  await app.launch();
  await player.press('Statistics');
  await expect(app.page.getByRole('row', { name: /^All games/ })).toBeVisible();
  await player.press('Menu', 'Resume');
  await expect(app.page.getByText(`The record of game ${spoilt[1]} is damaged`)).toBeVisible();
  await player.press('Continue');
  await player.awaitTurn();
  await player.fire('J10');
});

test('a second launch brings the first window forward, and ends', async ({ app }) => {
  await app.launch();
  const windows = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.isVisible()),
    );
  // A virtual display has no window manager to minimise or stack windows.
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  expect(await windows()).toEqual([false]);

  expect(await app.launchSecond()).toEqual([0, null]);
  await expect.poll(windows).toEqual([true]);
});

test('a crashed renderer returns to its game, then to the menu, then asks', async ({
  app,
  player,
}) => {
  await app.launch(HOOKED);
  await player.newGame();
  await player.fire('A1');
  const log = await player.log.allTextContents();
  // Playwright cannot use a page that has crashed, so the main process does the looking and typing.
  const contents = await app.electron.evaluateHandle(({ BrowserWindow }) => {
    // However slow the machine, the crashes come together.
    performance.now = () => 0;
    return BrowserWindow.getAllWindows()[0].webContents;
  });
  const crash = (until: string) =>
    contents.evaluate(
      (page, until) =>
        new Promise((resolve) => {
          const pid = page.getOSProcessId();
          // A signal to 0 would go to the whole process group.
          if (pid <= 0) throw new Error('There is no renderer to crash.');
          page.once(until, () => resolve(null));
          process.kill(pid, 'SIGKILL');
        }),
      until,
    );
  const texts = (selector: string) =>
    contents.evaluate(
      (page, selector) =>
        page.executeJavaScript(
          `[...document.querySelectorAll('${selector}')].map((element) => element.textContent.trim())`,
        ),
      selector,
    );

  await crash('did-finish-load');
  await expect.poll(() => texts('[role=log] li')).toEqual(log.map((line) => line.trim()));
  await contents.evaluate((page) =>
    page.executeJavaScript(
      `document.querySelector('[role=gridcell][aria-label^="B2, unknown"]').click()`,
    ),
  );
  await expect.poll(async () => (await app.database.latestGame()).moves).toHaveLength(4);

  await crash('did-finish-load');
  await expect.poll(() => texts('button')).toContainEqual(expect.stringContaining('New game'));

  await crash('render-process-gone');
  expect((await answerDialog(app, 'Quit')).message).toContain('keeps crashing');
  await app.exited();
  expect(new Set(app.problems.splice(0))).toEqual(new Set(['The renderer crashed.']));
});
