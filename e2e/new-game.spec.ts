import { expect, test } from './support/fixtures.ts';

test('each rule set offers its own opponent, and choices are remembered', async ({
  app,
  player,
}) => {
  const expectChecked = async (...names: string[]) => {
    for (const name of names) await expect(player.radio(name)).toBeChecked();
  };
  await player.press('New game');
  await expectChecked('Classic', 'Captain', 'You');
  await expect(player.radio('Classic')).toHaveAccessibleDescription(/10×10/);
  await expect(player.radio('Cadet')).toHaveAccessibleDescription(/random/);
  for (const rules of ['Battle Boats', 'Battle Boats Mixed']) {
    await player.radio(rules).check();
    await expectChecked('Cadet');
  }
  await player.press('Menu');

  await player.newGame({ rules: 'Battle Boats Mixed', opponent: 'Lieutenant', first: 'Coin toss' });
  await expect(player.heading('Battle Boats Mixed against Lieutenant')).toBeVisible();
  await app.relaunch();

  await player.press('New game');
  await expectChecked('Battle Boats Mixed', 'Lieutenant', 'Coin toss');
  await player.radio('Classic').check();
  await expectChecked('Captain');
});

test('the computer fires first; the player resigns and plays again', async ({ app, player }) => {
  const first = await player.newGame({ rules: 'Classic', opponent: 'Cadet', first: 'Computer' });
  expect(first.moves).toMatchObject([{ by: 1 }]);
  await expect(player.log).toHaveText([new RegExp(`^Enemy's shot: ${first.enemy.shots[0]},`)]);

  await player.press('Resign');
  await player.confirm('Cancel');
  await player.fire('A1');

  await player.resign();
  await expect(player.log.last()).toHaveText('You resigned. Cadet wins!');
  await player.enemyBoard.cell('J10').click();
  await expect(player.button('Resign')).toBeHidden();

  await player.press('Play again');
  const second = await player.startBattle();
  await expect(player.heading('Classic against Cadet')).toBeVisible();
  await expect(player.log).toHaveText([/^Enemy's shot: /]);
  expect(await player.enemyBoard.marks()).toEqual({});
  expect(second.enemy.fleet).not.toEqual(first.enemy.fleet);

  const [resigned, fresh] = await app.database.games();
  expect(resigned).toMatchObject({ finished: true, player: { shots: ['A1'] } });
  expect(resigned.moves.at(-1)).toEqual({ kind: 'resign', by: 0 });
  expect(fresh.finished).toBe(false);
});
