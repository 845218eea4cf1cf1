import { readdir } from 'node:fs/promises';
import { basename } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { bounds, chooseFromMenu, hasPositions, moveWindow, workArea } from './support/window.ts';

test('the native menu reaches each screen and dialog, and zooms', async ({ app, player }) => {
  const { page } = app;
  for (const screen of ['New game', 'Resume', 'Statistics', 'How to play']) {
    await chooseFromMenu(app, screen);
    await expect(player.heading(screen)).toBeFocused();
  }
  for (const name of ['Settings…', 'Keyboard shortcuts']) {
    await chooseFromMenu(app, name);
    const dialog = page.getByRole('dialog', { name: name.replace('…', '') });
    await expect(dialog.locator(':focus')).toBeVisible();
  }
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeHidden();
  await expect(player.heading('How to play')).toBeFocused();

  const ratio = () => page.evaluate(() => devicePixelRatio);
  const actual = await ratio();
  await chooseFromMenu(app, 'Zoom In');
  await expect.poll(ratio).toBeGreaterThan(actual);
  await chooseFromMenu(app, 'Actual Size');
  await expect.poll(ratio).toBe(actual);

  await test.step('Help opens the data folder, and a log that exists', async () => {
    const opened = await app.electron.evaluateHandle(({ shell }) => {
      const paths: string[] = [];
      shell.openPath = async (path) => (paths.push(path), '');
      return paths;
    });
    await chooseFromMenu(app, 'Open data folder');
    await chooseFromMenu(app, 'Open log');
    await expect
      .poll(async () => (await opened.jsonValue()).map((path) => basename(path)))
      .toEqual([basename(app.userData), 'battleship.log']);
    expect(await readdir(app.userData)).toContain('battleship.log');
  });
});

test('the window opens at the size and place that it was left, unless that is off every screen', async ({
  app,
}) => {
  const area = await workArea(app);
  const size = { width: 970, height: 490 };
  // Wayland keeps positions to itself.
  const positioned = await hasPositions(app);
  const place = positioned ? { x: area.x + 20, y: area.y + 50, ...size } : size;
  await moveWindow(app, place);
  await app.relaunch();
  await expect.poll(() => bounds(app)).toMatchObject(place);
  if (!positioned) return;

  // A window manager may refuse to move it so far, which does no harm.
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setPosition(-20_000, -9000),
  );
  await app.relaunch();
  const now = await bounds(app);
  const home = await app.electron.evaluate(
    ({ screen }, it) => screen.getDisplayMatching(it).workArea,
    now,
  );
  expect(now).toMatchObject(size);
  expect(now.x).toBeGreaterThanOrEqual(home.x);
  expect(now.y).toBeGreaterThanOrEqual(home.y);
});

test('a menu command takes the place of any open dialog', async ({ app, player }) => {
  const dialogs = app.page.locator('dialog[open]').getByRole('heading');
  await player.newGame();
  await player.press('Resign');
  await chooseFromMenu(app, 'Settings…');
  await expect(dialogs).toHaveText(['Settings']);
  await player.press('Make Admiral forget');
  await chooseFromMenu(app, 'Keyboard shortcuts');
  await expect(dialogs).toHaveText(['Keyboard shortcuts']);
  await app.page.keyboard.press('Escape');
  await expect(player.button('Resign')).toBeFocused();
  await player.press('Resign');

  const chooseFile = await app.electron.evaluateHandle(({ dialog }) => {
    const { promise, resolve } = Promise.withResolvers<Electron.OpenDialogReturnValue>();
    dialog.showOpenDialog = () => promise;
    return () => resolve({ canceled: false, filePaths: [process.execPath] });
  });
  await chooseFromMenu(app, 'Import games…');
  await expect(dialogs).toHaveCount(0);
  await app.page.keyboard.press('?');
  await expect(dialogs).toHaveText(['Keyboard shortcuts']);
  await chooseFile.evaluate((choose) => choose());
  await expect(dialogs).toHaveText(['Whose games are these?']);
  await chooseFromMenu(app, 'Settings…');
  await expect(dialogs).toHaveText(['Settings']);
  await app.page.keyboard.press('Escape');
  await expect(dialogs).toHaveCount(0);
  await expect(app.page.locator(':focus')).toBeVisible();
  expect((await app.database.latestGame()).finished).toBe(false);

  await test.step('a question that a transfer covered gets the focus back', async () => {
    const chooseFile = await app.electron.evaluateHandle(({ dialog }) => {
      const { promise, resolve } = Promise.withResolvers<Electron.OpenDialogReturnValue>();
      dialog.showOpenDialog = () => promise;
      return () => resolve({ canceled: false, filePaths: [process.execPath] });
    });
    await chooseFromMenu(app, 'Import games…');
    await player.press('Resign');
    await chooseFile.evaluate((choose) => choose());
    await player.press('These are mine', 'Done');
    await expect(player.button('Cancel')).toBeFocused();
  });
});

test('a notice covers no control or board title, and goes when its moment has passed', async ({
  app,
  player,
}) => {
  const { page } = app;
  const notice = page.getByRole('complementary', { name: 'Notice' });
  const covered = () =>
    notice.evaluate((aside) => {
      const over = aside.getBoundingClientRect();
      return [...document.querySelectorAll('button, input, select, h2, [role=grid]')]
        .filter((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          const apart = right <= over.left || left >= over.right;
          return !aside.contains(part) && !apart && bottom > over.top && top < over.bottom;
        })
        .map((part) => part.outerHTML.slice(0, 120));
    });
  const atEachSize = async (command: string): Promise<void> => {
    for (const [width, height] of [
      [640, 400],
      [800, 480],
      [1366, 768],
    ]) {
      await page.setViewportSize({ width, height });
      // The last notice must not pass for this one.
      await page.clock.fastForward(10_000);
      await expect(notice).toBeHidden();
      await chooseFromMenu(app, command);
      await expect.poll(covered, `${command} at ${width}×${height}`).toEqual([]);
    }
  };
  await page.clock.install();
  await atEachSize('Hint');
  await player.press('Settings');
  expect(await notice.count()).toBe(0);
  await player.press('Done');

  await player.newGame();
  await atEachSize('Copy boards as text');
  await page.clock.fastForward(10_000);
  expect(await notice.count()).toBe(0);
});
