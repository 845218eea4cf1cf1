import { BATTLE_BOATS_MIXED } from '../src/core/rules/rules.ts';
import { listen } from './support/announcements.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import {
  openSeededGame,
  POND,
  seedGame,
  seedShots,
  skipToLoss,
  skipToWin,
} from './support/seed.ts';
import { chooseFromMenu } from './support/window.ts';

/** Grading and Admiral's trials run at a low priority, so a busy machine keeps them waiting. */
const STUDY = { timeout: 120_000 };

/** Where a seeded game puts the fleet. */
const FLEET = ['A1 h', 'D1 h'];

test('a win is celebrated once, set beside earlier ones, and leads to the next opponent', async ({
  app,
  player,
}) => {
  const summary = app.page.getByRole('region', { name: 'How it went' });
  for (const misses of [2, 3, 6]) {
    const { enemy } = await seedGame(app, BATTLE_BOATS_MIXED);
    await seedShots(app, ...enemy.water.slice(0, misses), ...enemy.shipCells);
  }
  const graded = () => app.database.query('SELECT 1 FROM results WHERE accuracy IS NOT NULL');
  // Statistics has the games graded, which gives each its luck.
  await player.press('Statistics');
  await expect.poll(graded, STUDY).toHaveLength(3);
  await player.press('Menu');

  await player.newGame({ rules: 'Battle Boats Mixed', opponent: 'Lieutenant', first: 'Coin toss' });
  await expect(player.log.first()).toHaveText(/won the coin toss/);
  const heard = await listen(app.page);
  await skipToWin(app);
  await expect(summary).toContainText(/You beat Lieutenant\s*For the first time ever/);
  await expect(summary).toContainText('Battle Boats Mixed in 9 shots, 2 fewer than ever before.');
  await expect(summary).toContainText('This game does not count towards your rank.');
  await expect.poll(heard).toMatch(/Victory.*You beat Lieutenant.*A personal best/);
  await expectAccessible(app.page, 'a first win');
  await player.press('Review', 'Back');
  await expect(summary).toContainText('You beat Lieutenant');
  await player.press('See the boards');
  await expect(summary).toContainText(
    /Shots 9.*usual win 12\.7.*Aim \d+%.*usually \d+%.*Luck [+-]\d.*usually [+-]\d/,
  );
  await expect(summary).toContainText(/Admiral would have needed about \d\d shots/, STUDY);

  expect((await heard()).match(/You beat Lieutenant/g)).toHaveLength(1);

  await player.press('Result', 'Take on Captain', 'Shuffle');
  const { setup } = await player.startBattle();
  expect(setup).toMatchObject({ tossed: true, players: [{}, { level: 'captain' }] });
});

test('Admiral owns up to knowing a fleet, and a lost hunt can be finished', async ({
  app,
  player,
}) => {
  const { page } = app;
  const summary = page.getByRole('region', { name: 'How it went' });
  const survivors = () => page.locator('.sea').first().locator('.afloat');
  await openSeededGame(app, POND, 'admiral', 'opponent');
  await player.resign();
  await expect(summary).not.toContainText('Finish the hunt');
  // The enemy's ships surface. The player's were never out of sight.
  await expect(survivors().first()).toHaveCSS('animation-name', /surface/);
  const ownShip = page.locator('.sea').last().locator('.afloat').first();
  await expect(ownShip).toHaveCSS('animation-name', 'none');
  await player.press('See the boards');
  await expect(summary).toContainText('would have needed', STUDY);
  await expect(summary).not.toContainText(/usual win|usually \d|recognised/);

  async function loseAgain() {
    await player.press('Play again', 'Clear');
    await player.place(...FLEET);
    await player.startBattle();
    await skipToLoss(app);
  }

  await loseAgain();
  await expect(summary).toContainText('turn on Finish the hunt');
  await player.press('See the boards');
  await expect(summary).toContainText('Admiral recognised your fleet');
  await expect(summary.getByRole('checkbox', { name: 'Admiral learns' })).toBeChecked();
  await expect(summary).toContainText(/Luck\s*[+-]?\d/, STUDY);
  await expect(survivors()).toHaveCount(2);
  await expectAccessible(page, 'a defeat');
  await player.press('Settings');
  await page.getByRole('checkbox', { name: 'Finish the hunt' }).check();
  await player.confirm('Done');
  await expect(survivors()).toHaveCount(2);

  await loseAgain();
  const lost = await app.database.latestGame();
  await expect(summary).not.toContainText('turn on');
  await expect(player.button('Show fleet')).toBeVisible();
  await expect(survivors()).toHaveCount(0);
  await player.press('Finish the hunt');
  const [last, ...rest] = lost.enemy.shipCells;
  await player.fire(...rest);
  await chooseFromMenu(app, 'How to play');
  await player.heading('How to play').waitFor();
  await page.keyboard.press('Escape');
  await expect(player.button('Show fleet')).toBeVisible();
  await expect(survivors()).toHaveCount(0);
  await player.enemyBoard.cell(last).click();
  await expect(summary).toContainText(new RegExp(`Your shots\\s*${lost.player.shots.length + 5}`));
  await expect(player.heading('Defeat')).toBeVisible();
  expect((await app.database.latestGame()).enemy.shots).toEqual(lost.enemy.shots);

  await loseAgain();
  await player.press('Show fleet');
  await expect(survivors()).toHaveCount(2);
  await summary.getByRole('checkbox', { name: 'Admiral learns' }).uncheck();
  await player.press('Play again');
  expect((await player.startBattle()).setup.habits).toEqual([]);
});
