import { expect, test } from './support/fixtures.ts';

test('a game survives Quit and a kill exactly as it stood, and is then won', async ({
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

  await player.winGame();
  await player.press('Menu', 'Resume');
  await expect(player.heading('No unfinished games')).toBeVisible();
});

test('several games wait, latest first, and deleting one leaves the rest', async ({
  app,
  player,
}) => {
  const states = new Map<string, unknown>();
  for (const [rules, opponent] of [
    ['Classic', 'Lieutenant'],
    ['Battle Boats', 'Cadet'],
    ['Battle Boats Mixed', 'Captain'],
  ]) {
    await player.newGame({ rules, opponent });
    await player.fire('B3');
    states.set(`${rules} against ${opponent}`, await player.battleState());
    await player.press('Menu');
  }
  const [classic, boats, mixed] = states.keys();
  const titles = () => player.savedGames().getByRole('heading');

  await app.relaunch();
  await expect(titles()).toHaveText([mixed]);
  await player.press('Resume');
  await expect(titles()).toHaveText([mixed, boats, classic]);

  const deleteBoats = player.savedGames(boats).getByRole('button', { name: 'Delete' });
  await deleteBoats.click();
  await player.confirm('Cancel');
  expect(await app.database.games()).toHaveLength(3);
  await deleteBoats.click();
  await player.confirm('Delete');
  await expect(titles()).toHaveText([mixed, classic]);
  expect(await app.database.games()).toHaveLength(2);

  for (const title of [classic, mixed]) {
    await player.press('Menu');
    await player.resume(title);
    expect(await player.battleState()).toEqual(states.get(title));
  }
  await player.press('Menu', 'Statistics');
  await expect(player.heading('No finished games yet')).toBeVisible();
});

test('starting a new game and cancelling leaves the game in progress untouched', async ({
  app,
  player,
}) => {
  await player.newGame();
  await player.fire('E5');
  const shown = await player.battleState();
  const stored = await app.database.query('SELECT * FROM games');

  await player.press('Menu');
  await player.chooseGame({ rules: 'Battle Boats' });
  await player.press('Shuffle', 'Back', 'Menu', 'Continue');
  await player.awaitTurn();

  expect(await player.battleState()).toEqual(shown);
  expect(await app.database.query('SELECT * FROM games')).toEqual(stored);
});
