import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';

async function centreOf(part: Locator) {
  // This waits until it is shown and has stopped moving.
  await part.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches that go through Chromium's own recognition of taps. */
async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  // Stamped, so that a slow machine makes no long press of a tap, nor a fast one a double tap.
  let timestamp = 0;
  const down = (point) => {
    timestamp = Math.max(Date.now() / 1000, timestamp + 1);
    const touch = { type: 'touchStart', touchPoints: [point], timestamp } as const;
    return session.send('Input.dispatchTouchEvent', touch);
  };
  const up = () =>
    session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.05,
    });
  async function tap(part: Locator) {
    await down(await centreOf(part));
    await up();
  }
  return { down, up, tap };
}

test.describe('with animation', () => {
  test.use({ animated: true });

  test('the tap that skips a shot does not also pass the handover', async ({ app, player }) => {
    const { page } = app;
    const finger = await fingerOn(page);
    await player.press('New game');
    await player.chooseHandovers();
    await player.press('Place fleet', 'I am ready', 'Fleet ready', 'I am ready', 'Start battle');
    await player.press('I am ready');
    await player.enter('A1');
    const ready = player.button('I am ready');
    const spot = await centreOf(ready);
    await finger.tap(ready);

    await player.target.waitFor();
    await page.evaluate(() => document.documentElement.style.setProperty('--phase-shell', '3600s'));
    await finger.tap(player.enemyBoard.cell('A1'));
    await page.locator('.flight').waitFor({ state: 'attached' });
    await finger.down(spot);
    await page.waitForFunction(() => document.querySelector('.handover'));
    await finger.up();
    // The button answers through the main process, which replies in order.
    await page.evaluate('battleship.readSettings()');

    await expect(player.heading('Pass to Player')).toBeFocused();
    await finger.tap(ready);
    await expect(page.getByText('Your turn, Player')).toBeVisible();
  });
});

test('labels, switches and icons answer a tap, and a button needs no pointer', async ({
  app,
  player,
}) => {
  const { page } = app;
  const finger = await fingerOn(page);
  await finger.tap(player.button('Settings'));
  await finger.tap(page.getByText('Letter marks'));
  await expect(page.getByLabel('Letter marks')).toBeChecked();
  await finger.tap(page.getByText('Dark', { exact: true }));
  await expect(player.radio('Dark')).toBeChecked();
  await page.keyboard.press('Escape');
  // As assistive software does it.
  await player.button('How to play').evaluate((button: HTMLElement) => button.click());
  await expect(player.heading('How to play')).toBeFocused();
  await finger.tap(player.button('Menu').locator('svg'));
  await expect(player.button('Settings')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(player.heading('Settings')).toBeVisible();

  await test.step('with Confirm shots, one tap aims and the next fires', async () => {
    await app.page.getByRole('checkbox', { name: 'Confirm shots' }).check();
    await player.confirm('Done');
    await player.newGame({ rules: 'Classic' });
    for (const cell of ['A1', 'B2']) await finger.tap(player.enemyBoard.cell(cell));
    await expect.poll(() => player.enemyBoard.marks()).toEqual({ B2: 'unknown, aimed' });
    await finger.tap(player.enemyBoard.cell('B2'));
    await player.awaitShot('B2');
    expect((await app.database.latestGame()).player.shots).toEqual(['B2']);
  });
});
