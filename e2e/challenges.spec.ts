import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatCode } from '../src/core/challenges/code.ts';
import { ARSENAL } from '../src/core/rules/rules.ts';
import { App } from './support/app.ts';
import { fixSeeds } from './support/chance.ts';
import { expectAccessible } from './support/axe.ts';
import { copiedBy } from './support/clipboard.ts';
import { expect, test } from './support/fixtures.ts';
import { test as unlaunched } from './support/hooked.ts';
import { stubPars } from './support/opponent.ts';
import { Player } from './support/player.ts';
import { openSeededGame, seedShots, skipToLoss, skipToWin } from './support/seed.ts';
import { expectInSight, SMALL_PAGES } from './support/sight.ts';

const figure = (app: App, label: string) => app.page.locator(`dt:text-is("${label}") + dd`);

/** Arguments for a launch whose main process, which keeps the date, reads the time from `source`. */
function clockArgs(app: App, source: string): string[] {
  const hook = join(app.userData, 'clock.cjs');
  writeFileSync(hook, `const { now } = Date; Date.now = () => ${source};`);
  return ['--require', hook];
}

async function enterCode(app: App, player: Player, code: string): Promise<void> {
  await app.page.getByRole('textbox', { name: 'Code' }).fill(code);
  await player.press('Place fleet');
}

test('a copied code gives the same game, and a second go is assisted', async ({ app, player }) => {
  const original = await openSeededGame(app);
  await skipToWin(app);
  const message = await copiedBy(app, player, 'Copy challenge');
  expect(message).toMatch(/^I sank a hidden fleet in Battleship with 17 shots\./);
  const code = message.split(' ').at(-1);
  await expect(app.page.getByText(`Copied ${code}.`)).toBeVisible();

  await player.press('Menu', 'Play a friend', 'Challenge code');
  await enterCode(app, player, code.slice(0, -1) + (code.endsWith('7') ? '8' : '7'));
  await expect(player.alert).toHaveText(/mistyped/);
  await app.page.getByRole('textbox', { name: 'Code' }).fill(message);
  await expect(app.page.getByText('Friend sank this fleet in 17 shots.')).toBeVisible();
  await player.press('Place fleet');
  const faced = await player.startBattle();
  expect(faced.enemy.fleet).toEqual(original.enemy.fleet);
  expect(faced.setup.rules).toEqual(original.setup.rules);
  await expect(app.page.getByText('Assisted', { exact: true })).toBeVisible();
  await player.press('Menu');
  await expect(player.savedGames('Classic against Cadet, a challenge')).toBeVisible();
  await player.resume('Classic against Cadet, a challenge');
  await player.resign();
  await expect(figure(app, 'Friend')).toHaveText('17');
});

test('a challenge with weapons is scored, shared and compared in turns', async ({
  app,
  player,
}) => {
  const layout = ARSENAL.fleet.map((_, ship) => ({
    cell: ship * 10,
    direction: 'across' as const,
  }));
  const sender = { name: 'Bo', score: { shots: 27, assisted: false } };
  await fixSeeds(app);
  await player.press('Play a friend', 'Challenge code');
  await enterCode(
    app,
    player,
    formatCode({ rules: ARSENAL, level: 'cadet', first: 0, layout, sender }),
  );
  await player.startBattle();
  await player.enter('charges C2 across');
  await expect(player.enemyBoard.cell('C3')).toHaveAccessibleName(/sunk/);
  await skipToWin(app);
  await expect(figure(app, 'Your turns')).toHaveText('15');
  await expect(app.page.getByText('You win the challenge by 12 turns!')).toBeVisible();

  const message = await copiedBy(app, player, 'Copy challenge');
  expect(message).toMatch(/^I sank a hidden fleet in Battleship in 15 turns\./);
  await player.press('Menu', 'Play a friend', 'Challenge code');
  await app.page.getByRole('textbox', { name: 'Code' }).fill(message);
  await expect(app.page.getByRole('dialog')).toContainText(
    /in 15 turns\.\s*Arsenal against Cadet.*Weapons: Air strike.*met this fleet already/,
  );
});

unlaunched(
  'a lost daily is hunted to its end after a kill, and scored against par',
  async ({ app, player }) => {
    // The same fleet and par on any date, and no midnight.
    const atNoon = clockArgs(app, `now() + ${Date.parse('2026-12-30T12:00') - Date.now()}`);
    await app.launch(atNoon);
    await player.press('Daily challenge');
    await expect(app.page.getByText('Streak: 0 days')).toBeVisible();
    await expect(app.page.getByText('to start a streak')).toBeVisible();
    await expect(figure(app, 'Par')).toHaveText(/^\d+$/, { timeout: 120_000 });
    const par = await figure(app, 'Par').innerText();
    await player.press('Place fleet');
    const { setup, enemy } = await player.startBattle();
    expect(setup).toMatchObject({ first: 0, players: [{}, { level: 'captain' }] });
    await skipToLoss(app);
    const lost = await app.database.latestGame();
    const [first, last, ...rest] = enemy.shipCells.filter(
      (cell) => !lost.player.shots.includes(cell),
    );

    await test.step('the review would give the fleet away', async () => {
      await player.press('Review');
      await expect(player.alert).toHaveText(/still hunting/);
    });
    await player.press('Finish the hunt');
    await player.enter(first);
    await player.awaitShot(first);
    await app.kill();
    await app.launch(atNoon);
    await seedShots(app, ...rest);
    await player.resume(/^Daily challenge against Captain, .*\b20\d\d$/);
    await player.enemyBoard.cell(last).click();
    const score = lost.player.shots.length + rest.length + 2;
    await expect(figure(app, 'Your shots')).toHaveText(String(score));
    await expect(figure(app, 'Par')).toHaveText(par);
    await expect(player.heading('Defeat')).toBeVisible();

    await player.press('Menu', 'Daily challenge');
    await expect(app.page.getByText('Streak: 1 day')).toBeVisible();
    await expect(figure(app, 'Your shots')).toHaveText(String(score));
    const result = await copiedBy(app, player, 'Copy result');
    expect(result).toContain(`in ${score} shots. Par, the score to beat, is ${par}.`);
    // The key has one of each.
    expect(result.match(/[🟦🟧🟥]/gu)).toHaveLength(score + 3);
    await player.press('Place fleet');
    expect((await player.startBattle()).enemy.fleet).toEqual(enemy.fleet);
    await expect(app.page.getByText('Assisted', { exact: true })).toBeVisible();
    await player.resign();
    await expect(app.page.getByText('there is no score')).toBeVisible();

    await test.step('its review offers its result, and not its code', async () => {
      await player.press('Review');
      await player.button('Full analysis').waitFor();
      await expect(player.button('Copy challenge')).toHaveCount(0);
      await copiedBy(app, player, 'Copy result');
      await expect(app.page.getByText(/copied/i).first()).toBeVisible();
    });
  },
);

/** Launches with a clock that the test can set, to a local time. */
async function launchWithClock(app: App): Promise<(time: string) => Promise<void>> {
  await app.launch(clockArgs(app, 'globalThis.setTime ?? now()'));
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

    await test.step('the screen and then the placement are left overnight', async () => {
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
      await expect(figure(app, 'Par')).toHaveText('3');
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
      await expect(figure(app, 'Par')).toHaveText('26');
      for (const part of [page.getByRole('grid'), page.getByText('marked as late')])
        await expectInSight(part);
      await expectAccessible(page, 'the calendar');
      await page.keyboard.press('Enter');
      await player.startBattle();
      await player.resign();
      expect(await copiedBy(app, player, 'Copy result')).toBe(
        'Battleship daily challenge, Dec 25, 2026 (late)\nThe hidden fleet got away after 0 shots. Par, the score to beat, is 26.',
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
