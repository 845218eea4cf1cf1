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
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(player.heading('How to play')).toBeFocused();

  const ratio = () => page.evaluate(() => devicePixelRatio);
  const actual = await ratio();
  await chooseFromMenu(app, 'Zoom In');
  await expect.poll(ratio).toBeGreaterThan(actual);
  await chooseFromMenu(app, 'Actual Size');
  await expect.poll(ratio).toBe(actual);
});

test('the window opens at the size that it was left', async ({ app }) => {
  const area = await workArea(app);
  const size = { width: Math.min(1100, area.width - 40), height: Math.min(600, area.height - 60) };
  await moveWindow(app, size);
  await app.relaunch();
  await expect.poll(() => bounds(app)).toMatchObject(size);
});

test('the window opens where it was left, unless that is off every screen', async ({ app }) => {
  test.skip(!(await hasPositions(app)), 'Wayland keeps positions to itself.');
  const area = await workArea(app);
  const place = { x: area.x + 20, y: area.y + 50, width: 970, height: 490 };
  await moveWindow(app, place);
  await app.relaunch();
  await expect.poll(() => bounds(app)).toEqual(place);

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
  expect(now).toMatchObject({ width: 970, height: 490 });
  expect(now.x).toBeGreaterThanOrEqual(home.x);
  expect(now.y).toBeGreaterThanOrEqual(home.y);
});

test('the window behind the page has the page’s colour, so nothing flashes', async ({
  app,
  player,
}) => {
  const windowColour = async (): Promise<string> => {
    const hex = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getBackgroundColor(),
    );
    return `rgb(${[...Buffer.from(hex.slice(1), 'hex')].join(', ')})`;
  };
  await player.press('Settings');
  for (const [theme, colour] of [
    ['Light', 'rgb(239, 229, 205)'],
    ['Dark', 'rgb(8, 19, 31)'],
  ]) {
    await player.radio(theme).check();
    await expect(app.page.locator('body')).toHaveCSS('background-color', colour);
    await expect.poll(windowColour).toBe(colour);
  }
  await app.relaunch();
  await expect(app.page.locator('body')).toHaveCSS('background-color', await windowColour());
});
