import { expect, test } from './support/fixtures.ts';
import { skipToWin } from './support/seed.ts';

test('a game of Sea Battle, with a quit in the middle', async ({ app, player }) => {
  await player.chooseGame({ rules: 'Sea Battle', opponent: 'Admiral' });
  await player.press('Clear');
  await player.place('B2 across', 'F3 down');
  await expect(player.alert).toHaveText('The Cruiser at F3 down would touch the Battleship.');
  await expect(app.page.locator('.margin')).toHaveCount(14);
  await player.press('Shuffle');
  const { enemy } = await player.startBattle();

  const [battleship] = enemy.fleet;
  await player.fire(...battleship.cells);
  await expect(player.log.filter({ hasText: "Enemy's shot" })).toHaveCount(0);
  const marks = Object.entries(await player.enemyBoard.marks());
  const water = marks.flatMap(([cell, mark]) => (mark === 'known water' ? [cell] : []));
  expect(water.length).toBeGreaterThanOrEqual(6);
  expect(enemy.water).toEqual(expect.arrayContaining(water));
  await player.enter(water[0]);
  await expect(player.alert).toHaveText(/beside a wreck/);

  await player.fire(enemy.water.find((cell) => !water.includes(cell)));
  await expect(player.log.last()).toHaveText(/^Enemy's shot: \w+, miss\.$/);

  const before = await player.battleState();
  await app.relaunch();
  await player.resume('Sea Battle against Admiral');
  expect(await player.battleState()).toEqual(before);
  await skipToWin(app);
});
