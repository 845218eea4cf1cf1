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
  await expect(player.radio(NAME)).toHaveAccessibleDescription(/^2 ships on 15×15/);
  await app.relaunch();
  await player.press('New game');
  await expect(player.radio(NAME)).toHaveAccessibleDescription(/^2 ships on 15×15/);
  await player.press('Edit preset', 'Delete preset');
  await expect(player.heading(`Delete the preset ${NAME}?`)).toBeVisible();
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

test('the editor takes no slip for an order, and keeps work that was left', async ({
  app,
  player,
}) => {
  const { page } = app;
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const names = page.getByRole('textbox', { name: /^Ship \d+ name$/ });
  await player.press('New game');
  await player.radio('Salvo').check();
  await player.press('House rules');
  await player.button('Remove ship 2').dblclick();
  await expect(names).toHaveCount(4);
  await expect(player.button('Remove ship 2')).toBeFocused();

  await field('Ship 1 name').fill('Swan');
  await page.keyboard.press('Enter');
  await field('Ship 2 name').fill('\u200B');
  await player.press('Save preset');
  await expect(player.alert).toHaveText('Give ship 2 a name.');
  await player.press('Remove ship 2');
  await expect(player.alert).toHaveText('');

  await page.keyboard.press('Escape');
  await expect(player.radio('Salvo')).toBeChecked();
  await expect(player.radio('House rules')).toHaveCount(0);
  await player.press('House rules');
  await expect(field('Ship 1 name')).toHaveValue('Swan');
  await expect(names).toHaveCount(3);
  await player.press('Discard changes');
  await expect(names).toHaveCount(5);

  await field('Name').fill('Pond');
  await player.press('Save preset', 'House rules');
  await expect(field('Name')).toHaveValue('House rules');
});

test('weapons outlast a change of turn, a restart and an edit', async ({ app, player }) => {
  const weapon = (ship: number) => app.page.getByLabel(`Ship ${ship} weapon`);
  await player.press('New game', 'House rules', 'Arm every ship');
  await weapon(1).selectOption('No weapon');
  await weapon(2).selectOption('Sonar');
  await player.radio('A salvo').check();
  await expect(weapon(2)).toBeDisabled();
  await player.press('Save preset');
  await expect(player.alert).toHaveText(/Weapons need a turn of one shot/);
  await player.radio('One shot').check();
  await player.press('Save preset');
  await expect(player.radio('House rules')).toBeChecked();

  await app.relaunch();
  await player.press('New game');
  await expect(player.radio('House rules')).toHaveAccessibleDescription(
    /Weapons: Torpedo, Depth charges, Sonar\./,
  );
  await player.press('Place fleet');
  const ships = app.page.getByRole('list', { name: 'Fleet' }).getByRole('button');
  await expect(ships.nth(1)).toHaveAccessibleName(/^Battleship Sonar/);

  await player.press('Back', 'Edit preset');
  await player.radio('A salvo').check();
  await player.press('Remove weapons', 'Save preset');
  await expect(player.radio('House rules')).toHaveAccessibleDescription(/salvos\. 10×10/);
});
