import { BATTLE_BOATS, BATTLE_BOATS_MIXED, CLASSIC } from '../src/core/rules/rules.ts';
import { expect, test } from './support/fixtures.ts';
import { stubPars } from './support/opponent.ts';
import { seedGame, seedShots, skipToWin } from './support/seed.ts';

test('a game survives Quit and a kill exactly as it stood, and is then won @journey', async ({
  app,
  player,
}) => {
  const { enemy } = await player.newGame({ rules: 'Classic' });
  const [carrier, , , , patrolBoat] = enemy.fleet;
  await player.fire(...patrolBoat.cells, carrier.cells[2]);
  const beforeQuit = await player.battleState();
  expect(beforeQuit.log).toContain("You sank the enemy's Patrol Boat!");

  await player.press('Menu');
  await player.quit();
  await app.exited();
  await app.launch();
  await expect(player.savedGames('Classic against Captain')).toContainText('enemy 4');
  await player.press('Continue');
  await player.awaitTurn();
  expect(await player.battleState()).toEqual(beforeQuit);

  await player.fire(carrier.cells[3]);
  const beforeKill = await player.battleState();
  await app.kill();
  await app.launch();
  await player.resume('Classic against Captain');
  expect(await player.battleState()).toEqual(beforeKill);

  await skipToWin(app);
  await player.press('Menu', 'Resume');
  await expect(player.heading('No unfinished games')).toBeVisible();
});

test('several games wait, latest first, and deleting one leaves the rest', async ({
  app,
  player,
}) => {
  for (const [rules, level, cell] of [
    [CLASSIC, 'lieutenant', 'A1'],
    [BATTLE_BOATS, 'cadet', 'B2'],
    [BATTLE_BOATS_MIXED, 'captain', 'C3'],
  ] as const) {
    await seedGame(app, rules, level);
    await seedShots(app, cell);
  }
  const classic = 'Classic against Lieutenant';
  const boats = 'Battle Boats against Cadet';
  const mixed = 'Battle Boats Mixed against Captain';
  const titles = () => player.savedGames().getByRole('heading');

  await app.page.reload();
  await expect(titles()).toHaveText([mixed]);
  await player.press('Resume');
  await expect(titles()).toHaveText([mixed, boats, classic]);

  const deleteBoats = player.savedGames(boats).getByRole('button', { name: 'Delete' });
  await deleteBoats.click();
  await expect(app.page.getByRole('dialog')).toContainText(`${boats}, last played`);
  await player.confirm('Cancel');
  expect(await app.database.games()).toHaveLength(3);
  await deleteBoats.click();
  await player.confirm('Delete');
  await expect(titles()).toHaveText([mixed, classic]);
  expect(await app.database.games()).toHaveLength(2);

  await player.savedGames(classic).getByRole('button', { name: 'Continue' }).click();
  await player.awaitShot('A1');

  await test.step('starting a new game and cancelling leaves the game in progress untouched', async () => {
    const shown = await player.battleState();
    const stored = await app.database.query('SELECT * FROM games');

    await player.press('Menu');
    await player.chooseGame({ rules: 'Salvo' });
    await player.press('Shuffle', 'Back', 'Menu');
    await player.resume(classic);

    expect(await player.battleState()).toEqual(shown);
    expect(await app.database.query('SELECT * FROM games')).toEqual(stored);
  });

  await player.press('Menu', 'Statistics');
  await expect(player.heading('No finished games yet')).toBeVisible();
});

test('the widest names fit the cards, and deleting a daily says what is lost', async ({
  app,
  player,
}) => {
  const { page } = app;
  const spilled = () =>
    player
      .savedGames()
      .evaluateAll((cards) =>
        cards.filter(
          (card) =>
            card.scrollWidth > card.clientWidth || card.getBoundingClientRect().right > innerWidth,
        ),
      );
  await page.setViewportSize({ width: 800, height: 480 });
  await player.press('New game');
  await player.chooseHandovers();
  await page.getByRole('textbox', { name: 'First player' }).fill('W'.repeat(24));
  await page.getByRole('textbox', { name: 'Second player' }).fill('Ж'.repeat(24));
  await player.press('Place fleet', 'I am ready', 'Fleet ready', 'I am ready', 'Start battle');
  await player.press('I am ready', 'Menu');
  await expect(player.button('Continue')).toBeInViewport({ ratio: 0.99 });
  await expect.poll(spilled).toEqual([]);
  await player.press('Resume');
  await expect(player.button('Delete')).toBeInViewport({ ratio: 0.99 });
  await expect.poll(spilled).toEqual([]);

  await stubPars(app);
  await player.press('Menu', 'Daily challenge', 'Place fleet');
  await player.startBattle();
  await player.press('Menu', 'Resume');
  await expect(player.savedGames()).toHaveCount(2);
  await expect.poll(spilled).toEqual([]);
  await player.button('Delete').first().click();
  await expect(page.getByRole('dialog')).toContainText(/Daily.*streak.*first go.*assisted/);
});
