import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { chooseFromMenu } from './support/window.ts';

/** Makes the disk slow to give a component's script, until it is released. */
async function holdBack(app: App, component: string) {
  const gate = await app.electron.evaluateHandle((_, name) => {
    const files = process.getBuiltinModule('node:fs/promises');
    const { readFile } = files;
    const [asked, released] = [Promise.withResolvers(), Promise.withResolvers()];
    files.readFile = async (path, ...rest) => {
      if (new RegExp(`${name}-[\\w-]+\\.js$`).test(String(path))) {
        asked.resolve();
        await released.promise;
      }
      return readFile(path, ...rest);
    };
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
    return { asked, released };
  }, component);
  return {
    asked: () => gate.evaluate(({ asked }) => asked.promise),
    release: () => gate.evaluate(({ released }) => released.resolve()),
  };
}

test('a screen that is slow to load leaves no gap, loses no key, and yields to a later choice', async ({
  app,
  player,
}) => {
  const { page } = app;
  const statistics = await holdBack(app, 'Statistics');
  await player.press('Statistics');
  await statistics.asked();
  await expect(player.heading('Battleship')).toBeVisible();
  await chooseFromMenu(app, 'New game');
  await expect(player.heading('New game')).toBeFocused();
  await statistics.release();

  const placement = await holdBack(app, 'Placement');
  await player.press('Place fleet');
  await placement.asked();
  await page.keyboard.type('b2 acrosx');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('s\n');
  await expect(player.heading('New game')).toBeVisible();
  await placement.release();
  await expect(player.position).toBeFocused();
  await expect(player.position).toHaveValue('b2 across');
  // The screen opens with every ship placed, so Enter is answered by a refusal.
  await expect(player.alert).toContainText('Every ship is placed');

  const settings = await holdBack(app, 'Settings');
  await chooseFromMenu(app, 'Settings…');
  await settings.asked();
  await settings.release();
  await player.confirm('Done');
  await expect(player.position).toBeFocused();
});
