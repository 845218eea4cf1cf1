import { fixSeeds } from '../support/chance.ts';
import { expect, test } from '../support/fixtures.ts';
import { cutOff, expectInSight, expectWholeBattle, resize, SMALL_PAGES } from '../support/sight.ts';

test('the largest rules and the longest names fit the smallest window', async ({ app, player }) => {
  const { page } = app;
  const field = (name: string) => page.getByLabel(name, { exact: true });
  await resize(page, SMALL_PAGES[1]);
  await fixSeeds(app);

  await player.press('New game', 'House rules');
  await field('Name').fill('Wolfpack Manoeuvres 1942');
  await field('Board').selectOption('15×15');
  await field('Name the ship on every hit').check();
  await player.radio('A salvo').check();
  await player.press(...Array(7).fill('Add ship'));
  for (let ship = 1; ship <= 12; ship++) {
    await field(`Ship ${ship} name`).fill(`Guided Missile Ship ${ship}`);
    await field(`Ship ${ship} length`).selectOption(String(3 + (ship % 4)));
  }
  await player.press('Save preset');
  await player.radio('Two players').check();
  await page.getByRole('checkbox', { name: 'Share the screen' }).uncheck();
  await page.getByRole('textbox', { name: 'First player' }).fill('Wilhelmina Wollstonecraft');
  await page.getByRole('textbox', { name: 'Second player' }).fill('W'.repeat(24));
  await expectInSight(player.button('Place fleet'));

  await player.press('Place fleet', 'I am ready');
  for (const part of [player.ownBoard.grid, player.button('Fleet ready')])
    await expectInSight(part);

  // The hint's words, and so its height, depend on the fleet.
  await player.press('Fleet ready', 'I am ready', 'Clear');
  await player.place(...[...'ABCDEFGJKLMN'].map((row) => `${row}10 across`));
  await player.press('Start battle', 'I am ready');
  const { enemy } = await app.database.latestGame();
  await player.enter(enemy.fleet.map(({ cells }) => cells[0]).join(' '));
  await expectInSight(player.button('I am ready'));
  await expectInSight(page.getByRole('heading', { name: 'Pass to' }));
  await player.press('I am ready');
  await player.enter((await app.database.latestGame()).player.water.slice(0, 12).join(' '));
  await player.press('I am ready');
  await expectInSight(player.button('Settings'));
  await expectWholeBattle(page, player, 'the battle');
  await player.takeFirstHint();
  await player.text('Press Hint again').waitFor();
  await expect(page.getByText(/^Assisted: Wilhelmina \w+$/)).toBeVisible();
  await expectWholeBattle(page, player, 'a hint');

  await player.resign();
  await expectWholeBattle(page, player, 'the end');
  await player.press('Menu', 'Statistics');
  await page.getByRole('table', { name: 'Game history' }).scrollIntoViewIfNeeded();
  await expectInSight(player.button('Delete'));
  const history = page.getByRole('table', { name: 'Game history' });
  await expect(history).toContainText(/Wilhelmina \w+ resigned\s*Wilhelmina \w+ took a hint/);
  const widths = () =>
    history.locator('th').evaluateAll((cells) => cells.map((cell) => cell.clientWidth));
  const withLongNames = await widths();
  await history
    .locator('td.wraps')
    .evaluateAll((cells) => cells.forEach((cell) => cell.append('Ｗ'.repeat(24))));
  expect(await widths()).toEqual(withLongNames);
  expect(await cutOff(page)).toEqual([]);
  await player.press('Menu', 'New game');
});
