import { centreOf, fingerOn } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';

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
