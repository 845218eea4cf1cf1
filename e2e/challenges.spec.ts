import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { stubPars } from './support/opponent.ts';
import { Player } from './support/player.ts';
import { openSeededGame, skipToWin } from './support/seed.ts';
import { expectInSight, SMALL_PAGES } from './support/sight.ts';

/** Presses a button and gives what it copies. The real clipboard is shared with other tests. */
async function copiedBy(app: App, player: Player, button: string): Promise<string> {
  const written = await app.electron.evaluateHandle(({ clipboard }) => {
    const { promise, resolve } = Promise.withResolvers<string>();
    clipboard.writeText = async (text) => resolve(text);
    return { promise };
  });
  await player.press(button);
  return written.evaluate(({ promise }) => promise);
}

async function enterCode(app: App, player: Player, code: string): Promise<void> {
  await app.page.getByRole('textbox', { name: 'Code' }).fill(code);
  await player.press('Place fleet');
}

test('a copied code gives the same game, and a second go is assisted', async ({ app, player }) => {
  const original = await openSeededGame(app);
  await player.resign();
  const code = await copiedBy(app, player, 'Copy challenge');
  await expect(app.page.getByText(`Copied ${code}.`)).toBeVisible();

  await player.press('Menu', 'Play a friend', 'Challenge code');
  await enterCode(app, player, code.slice(0, -1) + (code.endsWith('7') ? '8' : '7'));
  await expect(player.alert).toHaveText(/mistyped/);
  await enterCode(app, player, ` ${code.toLowerCase().replaceAll('-', ' ')} `);
  const faced = await player.startBattle();
  expect(faced.enemy.fleet).toEqual(original.enemy.fleet);
  expect(faced.setup.rules).toEqual(original.setup.rules);
  await expect(app.page.getByText('Assisted', { exact: true })).toBeVisible();
  await player.press('Menu');
  await expect(player.savedGames('Classic against Cadet, a challenge')).toBeVisible();
});

test('the daily challenge, with its par, a streak and a result to copy', async ({
  app,
  player,
}) => {
  await player.press('Daily challenge');
  await expect(app.page.getByText('Streak: 0 days')).toBeVisible();
  await expect(app.page.getByText('to start a streak')).toBeVisible();
  const par = /[\d.]+/.exec(await app.page.getByText(/^Par: /).innerText())[0];
  await player.press('Place fleet');
  const { setup, enemy } = await player.startBattle();
  expect(setup).toMatchObject({ first: 0, players: [{}, { level: 'captain' }] });
  await player.fire(enemy.shipCells[0]);

  await player.press('Menu');
  await player.resume(/^Daily challenge against Captain, .*\b20\d\d$/);
  await skipToWin(app);
  expect(await copiedBy(app, player, 'Copy result')).toBe(
    `Battleship daily ${setup.challenge.daily}\nBeat Captain in 17 shots\nxxxx#xxx#xx#xx#x#\nPar: ${par}\nStreak: 1`,
  );
  await expect(player.button('Play again')).toHaveAccessibleDescription(/an ordinary game/);
  await expect(app.page.getByText(`You beat par! Admiral needs ${par} shots`)).toBeVisible();

  await player.press('Menu', 'Daily challenge');
  await expect(app.page.getByText('Streak: 1 day')).toBeVisible();
  await player.press('Place fleet');
  expect((await player.startBattle()).enemy.fleet).toEqual(enemy.fleet);
  await expect(app.page.getByText('Assisted', { exact: true })).toBeVisible();
  await player.resign();
  await expect(app.page.getByText(`Par is ${par} shots`)).toBeVisible();

  await test.step('its review offers its result, and not its code', async () => {
    await player.press('Review');
    await player.button('Play').waitFor();
    await expect(player.button('Copy challenge')).toHaveCount(0);
    await copiedBy(app, player, 'Copy result');
    await expect(app.page.getByText(/copied/i).first()).toBeVisible();
  });
});

/** Launches with a clock that the test can set, to a local time. The main process keeps the date. */
async function launchWithClock(app: App): Promise<(time: string) => Promise<void>> {
  const hook = join(app.userData, 'clock.cjs');
  writeFileSync(hook, 'const { now } = Date; Date.now = () => globalThis.setTime ?? now();');
  await app.launch(['--require', hook]);
  return (time) =>
    app.electron.evaluate((_, time) => void (globalThis.setTime = Date.parse(time)), time);
}

test('the calendar, as midnight passes: today’s follows the date, and a past day is late', async () => {
  const app = await App.create();
  try {
    const setClock = await launchWithClock(app);
    await stubPars(app);
    const [{ page }, player] = [app, new Player(app)];
    const day = (name: string) => page.getByRole('gridcell', { name });
    await page.setViewportSize(SMALL_PAGES[1]);

    await test.step('the dialog and then the placement are left overnight', async () => {
      await setClock('2026-12-30T22:00');
      await player.press('Daily challenge');
      await expect(day('December 30')).toHaveAttribute('aria-current', 'date');
      await setClock('2026-12-31T08:00');
      await page.evaluate(() => dispatchEvent(new Event('focus')));
      await expect(day('December 31')).toHaveAttribute('aria-selected', 'true');
      await setClock('2027-01-01T08:00');
      await player.press('Place fleet');
      await player.position.waitFor();
      await setClock('2027-01-02T23:55');
      expect((await player.startBattle()).setup.challenge.daily).toBe('2027-01-02');
      await setClock('2027-01-03T00:05');
      await skipToWin(app);
      await player.press('Menu', 'Daily challenge');
      await expect(page.getByText('Streak: 1 day')).toBeVisible();
      await expect(page.getByText('to keep your streak')).toBeVisible();
      await expect(day('January 2, 2027, played')).toBeVisible();
    });

    await test.step('by keyboard, in a small window', async () => {
      await day('January 4, 2027, not open yet').click({ force: true });
      await day('January 3,').focus();
      for (const key of ['ArrowRight', 'ArrowDown', 'PageDown']) await page.keyboard.press(key);
      await expect(day('January 3,')).toBeFocused();
      for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
      await expect(day('December 25, 2026, not played')).toBeFocused();
      await expect(page.getByText(/^Par: /)).toHaveText('Par: 25.5 shots');
      for (const part of [page.getByRole('grid'), page.getByText('marked as late')])
        await expectInSight(part);
      await expectAccessible(page, 'the calendar');
      await page.keyboard.press('Enter');
      await player.startBattle();
      await player.resign();
      expect(await copiedBy(app, player, 'Copy result')).toBe(
        'Battleship daily 2026-12-25 (late)\nResigned after 0 shots\nPar: 25.5',
      );
    });

    await test.step('in the history', async () => {
      await player.press('Menu', 'Statistics');
      const rows = page.getByRole('table', { name: 'Game history' }).locator('tbody tr');
      await expect(rows).toHaveText([
        /Daily, Dec 25, 2026, late.*Resigned/s,
        /Daily, Jan 2, 2027.*Win/s,
      ]);
      await rows.last().getByRole('button', { name: 'Delete' }).click();
      await expect(page.getByRole('dialog')).toContainText(
        /challenge for Jan 2, 2027.*first go.*streak will fall from 1 day to 0/,
      );
    });
  } finally {
    await app.dispose();
  }
  expect(app.problems).toEqual([]);
});
