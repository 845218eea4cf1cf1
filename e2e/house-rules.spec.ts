import { expect, test } from './support/fixtures.ts';

test('a preset is made, refused, played, edited and deleted, and its game lives on', async ({
  app,
  player,
}) => {
  const field = (name: string) => app.page.getByLabel(name, { exact: true });
  const NAME = '<b>Pond</b>';
  await player.press('New game', 'House rules');
  await field('Name').fill(NAME);
  await field('Board').selectOption('5×5');
  await field('Ships may touch').uncheck();
  await player.press('Save preset');
  await expect(player.alert).toHaveText(/needs more room than a 5×5 board has/);

  await field('Board').selectOption('6×6');
  await field('Name the ship on every hit').check();
  await player.press('Remove ship 1', 'Remove ship 1', 'Remove ship 1');
  await field('Ship 1 name').fill('Swan');
  await field('Ship 1 length').selectOption('4');
  await player.press('Save preset');
  await expect(player.radio(NAME)).toBeChecked();
  await expect(player.radio(NAME)).toHaveAccessibleDescription(/^2 ships on 6×6/);

  await player.radio('Admiral').check();
  await player.press('Place fleet');
  const { enemy } = await player.startBattle();
  const [cell] = enemy.shipCells;
  await player.fire(cell);
  await expect(player.log.first()).toHaveText(`Your shot: ${cell}, hit the Swan.`);
  await expect(player.enemyBoard.cell(cell)).toHaveAccessibleName(`${cell}, hit, Swan`);
  const before = await player.battleState();
  expect(before.enemy).toHaveLength(36);

  await player.press('Menu', 'New game', 'Edit preset');
  await field('Board').selectOption('15×15');
  await player.press('Save preset');
  await app.relaunch();
  await player.press('New game');
  await expect(player.radio(NAME)).toHaveAccessibleDescription(/^2 ships on 15×15/);
  await player.press('Edit preset', 'Delete preset');
  await player.confirm('Delete');
  await expect(player.radio('Classic')).toBeChecked();
  await expect(player.radio(NAME)).toHaveCount(0);

  await player.press('Menu');
  await player.resume(`${NAME} against Admiral`);
  expect(await player.battleState()).toEqual(before);
  await player.winGame();
  await player.press('Menu', 'Statistics');
  await expect(app.page.getByRole('table', { name: 'Game history' })).toContainText(NAME);
});
