import { expect, test } from './support/fixtures.ts';

test('the largest rules and the longest names fit the smallest window', async ({ app, player }) => {
  const { page } = app;
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const inSight = (part: Parameters<typeof expect>[0]) =>
    expect(part).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 960, height: 640 });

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
  await page.getByRole('textbox', { name: 'First player' }).fill('Wilhelmina Wollstonecraft');
  await page.getByRole('textbox', { name: 'Second player' }).fill('W'.repeat(24));
  await inSight(player.button('Place fleet'));

  await player.press('Place fleet', 'I am ready');
  for (const part of [player.ownBoard.grid, player.button('Fleet ready')]) await inSight(part);

  await player.press('Fleet ready', 'I am ready', 'Start battle', 'I am ready');
  const { enemy } = await app.database.latestGame();
  await player.enter(enemy.fleet.map(({ cells }) => cells[0]).join(' '));
  await player.press('I am ready');
  await player.enter((await app.database.latestGame()).player.water.slice(0, 12).join(' '));
  await player.press('I am ready');
  for (const part of [
    player.enemyBoard.grid,
    player.button('Fire salvo'),
    player.button('Settings'),
  ])
    await inSight(part);

  await player.resign();
  await player.press('Menu', 'Statistics');
  await page.getByRole('table', { name: 'Game history' }).scrollIntoViewIfNeeded();
  await inSight(player.button('Delete'));
  await player.press('Menu', 'New game');
});
