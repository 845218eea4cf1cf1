import { expect, test } from './support/fixtures.ts';
import { bounds, chooseFromMenu, moveWindow } from './support/window.ts';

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

test('the window opens where it was left, unless that is off every screen', async ({ app }) => {
  const place = { x: 40, y: 60, width: 1000, height: 680 };
  await moveWindow(app, place);
  await app.relaunch();
  expect(await bounds(app)).toEqual(place);

  await moveWindow(app, { x: 20_000, y: 9000 });
  await app.relaunch();
  const area = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  expect(await bounds(app)).toEqual({
    ...place,
    x: area.x + Math.round((area.width - place.width) / 2),
    y: area.y + Math.round((area.height - place.height) / 2),
  });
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
