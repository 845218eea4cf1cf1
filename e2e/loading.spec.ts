import { EventEmitter, once } from 'node:events';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { chooseFromMenu } from './support/window.ts';

/** Holds back a component's script, and gives what lets it through once the page has asked for it. */
async function holdBack(page: Page, component: string) {
  const gate = new EventEmitter();
  const [asked, released] = [once(gate, 'asked'), once(gate, 'released')];
  const url = new RegExp(`/${component}-[^/]+\\.js$`);
  await page.route(url, async (route) => {
    gate.emit('asked');
    await released;
    await route.continue();
  });
  return {
    asked,
    async release(): Promise<void> {
      const arrived = page.waitForEvent('requestfinished', (request) => url.test(request.url()));
      gate.emit('released');
      await arrived;
    },
  };
}

test('a screen that is slow to load leaves no gap, loses no key, and yields to a later choice', async ({
  app,
  player,
}) => {
  const { page } = app;
  const statistics = await holdBack(page, 'Statistics');
  await player.press('Statistics');
  await statistics.asked;
  await expect(player.heading('Battleship')).toBeVisible();
  await chooseFromMenu(app, 'New game');
  await expect(player.heading('New game')).toBeFocused();
  await statistics.release();

  const placement = await holdBack(page, 'Placement');
  await player.press('Place fleet');
  await placement.asked;
  await page.keyboard.type('b2 acrosx');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('s\nc');
  await expect(player.heading('New game')).toBeVisible();
  await placement.release();
  await expect(player.position).toBeFocused();
  await expect(player.position).toHaveValue('c');
  await expect(player.ownBoard.cell('B6')).toHaveAccessibleName('B6, Aircraft Carrier');

  const settings = await holdBack(page, 'Settings');
  await chooseFromMenu(app, 'Settings…');
  await settings.asked;
  await settings.release();
  await player.confirm('Done');
  await expect(player.position).toBeFocused();
});
