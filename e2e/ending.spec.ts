import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { skipToLoss, skipToWin } from './support/seed.ts';
import { chooseFromMenu } from './support/window.ts';

const FLEET = ['A1 h', 'C1 h', 'E1 h', 'G1 h', 'I1 h'];

test('the ending sets a win beside earlier ones, and Play again keeps the terms', async ({
  app,
  player,
}) => {
  const summary = app.page.getByRole('region', { name: 'How it went' });
  const { enemy } = await player.newGame({
    rules: 'Battle Boats Mixed',
    opponent: 'Cadet',
    first: 'Coin toss',
  });
  await expect(player.log.first()).toHaveText(/won the coin toss/);
  await player.fire(...enemy.water.slice(0, 2));
  await skipToWin(app);
  await expect(summary).toContainText(/Shots 11\s*Accuracy \d+%\s*Luck [+-]\d/);
  await expect(summary).toContainText(/Admiral would have needed about \d\d shots/);
  await expect(summary).not.toContainText('usual');

  await player.press('Play again', 'Shuffle');
  expect((await player.startBattle()).setup).toMatchObject({ tossed: true });
  await skipToWin(app);
  await expect(summary).toContainText('A personal best: 9 shots, 2 fewer than ever before.');
  await expect(summary).not.toContainText('usual');

  for (let again = 0; again < 2; again++) {
    await expect(summary).toContainText(/Luck [+-]\d/);
    await player.press('Play again', 'Shuffle');
    await player.startBattle();
    await skipToWin(app);
  }
  await expect(summary).toContainText(/usual win 9\.7.*usually \d+%.*usually [+-]\d/);
});

test('Admiral owns up to knowing a fleet, and a lost hunt can be finished', async ({
  app,
  player,
}) => {
  const { page } = app;
  const summary = page.getByRole('region', { name: 'How it went' });
  const survivors = () => page.locator('.sea').first().locator('.afloat');
  await player.newGame({ rules: 'Classic', opponent: 'Admiral', first: 'Computer', fleet: FLEET });
  await player.resign();
  await expect(summary).toContainText('would have needed');
  await expect(summary).not.toContainText(/recognised|Finish the hunt/);

  async function loseAgain() {
    await player.press('Play again', 'Clear');
    await player.place(...FLEET);
    await player.startBattle();
    await skipToLoss(app);
  }

  await loseAgain();
  await expect(summary).toContainText('Admiral recognised your fleet');
  await expect(summary.getByRole('checkbox', { name: 'Admiral learns' })).toBeChecked();
  await expect(summary).toContainText('turn on Finish the hunt');
  await expect(summary).toContainText(/Admiral’s hiding was worth [+-]?\d/, { timeout: 60_000 });
  await expect(survivors()).toHaveCount(5);
  await expectAccessible(page, 'a defeat');
  await player.press('Settings');
  await page.getByRole('checkbox', { name: 'Finish the hunt' }).check();
  await player.confirm('Done');
  await expect(survivors()).toHaveCount(5);

  await loseAgain();
  const lost = await app.database.latestGame();
  await expect(summary).not.toContainText('turn on');
  await expect(player.button('Show fleet')).toBeVisible();
  await expect(survivors()).toHaveCount(0);
  await player.press('Finish the hunt');
  const [last, ...rest] = lost.enemy.shipCells;
  for (const cell of rest) await player.enter(cell);
  await chooseFromMenu(app, 'How to play');
  await player.heading('How to play').waitFor();
  await page.keyboard.press('Escape');
  await expect(player.button('Show fleet')).toBeVisible();
  await expect(survivors()).toHaveCount(0);
  await player.enemyBoard.cell(last).click();
  await expect(summary).toContainText('You found the rest in 17 more shots.');
  await expect(player.heading('Defeat')).toBeVisible();
  expect(await app.database.latestGame()).toEqual(lost);

  await loseAgain();
  await player.press('Show fleet');
  await expect(survivors()).toHaveCount(5);
  await summary.getByRole('checkbox', { name: 'Admiral learns' }).uncheck();
  await player.press('Play again');
  expect((await player.startBattle()).setup.habits).toEqual([]);
});
