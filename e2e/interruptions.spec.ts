import { expect, test } from './support/fixtures.ts';
import { holdOpponent } from './support/opponent.ts';

test('closed while the computer thinks: it makes the same reply, once', async ({ app, player }) => {
  await player.newGame({ opponent: 'Cadet' });
  const opponent = await holdOpponent(app);
  await player.enter('E5');
  const cells = await opponent.chosen();
  await app.quit();
  expect((await app.database.latestGame()).moves).toHaveLength(1);

  await app.launch();
  await player.press('Continue');
  await player.awaitShot('E5');
  await player.press('Menu', 'Continue');
  await player.awaitTurn();

  const { moves, enemy } = await app.database.latestGame();
  expect(moves.slice(1)).toEqual([{ kind: 'fire', by: 1, cells }]);
  await expect(player.log).toContainText(['Your shot: E5,', `Enemy's shot: ${enemy.shots[0]},`]);
  await expect(player.log).toHaveCount(2);
});

test.describe('with animation', () => {
  test.use({ animated: true });

  test('closed with a shell in the air: the round is there on resume', async ({ app, player }) => {
    const { enemy } = await player.newGame();
    // With the page's clock stopped, the shell never lands.
    await app.page.clock.install({ time: 0 });
    await app.page.clock.pauseAt(3_600_000);
    await player.enter(enemy.shipCells[0]);
    await expect.poll(async () => (await app.database.latestGame()).moves).toHaveLength(2);
    await expect(player.log).toHaveCount(0);
    const saved = await app.database.latestGame();

    await app.relaunch();
    await player.press('Continue');
    await player.awaitTurn();

    await expect(player.log).toContainText([
      `Your shot: ${enemy.shipCells[0]}, hit.`,
      `Enemy's shot: ${saved.enemy.shots[0]},`,
    ]);
    expect(await app.database.latestGame()).toEqual(saved);
  });
});

test('left for another game while the computer thinks: the reply lands in its own', async ({
  app,
  player,
}) => {
  await player.newGame({ rules: 'Classic' });
  const opponent = await holdOpponent(app);
  await player.enter('E5');
  const cells = await opponent.chosen();
  await player.press('Menu');
  await player.newGame({ rules: 'Battle Boats' });
  const untouched = await player.battleState();

  await opponent.release();

  await expect
    .poll(async () => (await app.database.games()).map(({ moves }) => moves.slice(1)))
    .toEqual([[{ kind: 'fire', by: 1, cells }], []]);
  expect((await app.database.games())[1].moves).toEqual([]);
  expect(await player.battleState()).toEqual(untouched);
  await player.press('Menu');
  await player.resume('Classic against Captain');
  await expect(player.log).toHaveText([/^Your shot: E5,/, /^Enemy's shot: /]);
});

test('a shot entered while the computer thinks is fired after its reply', async ({
  app,
  player,
}) => {
  await player.newGame();
  const opponent = await holdOpponent(app);
  await player.enter('A1');
  await opponent.chosen();
  await player.enter('J10');
  await player.enter('E5');
  await expect(player.alert).toContainText('already waiting');
  await expect(player.target).toHaveValue('E5');

  await opponent.release();
  await player.awaitShot('J10');

  const game = await app.database.latestGame();
  expect(game.moves.map(({ by }) => by)).toEqual([0, 1, 0, 1]);
  expect(game.player.shots).toEqual(['A1', 'J10']);
});

test('an opponent that crashes is restarted, and makes the same reply unasked', async ({
  app,
  player,
}) => {
  await player.newGame();
  const opponent = await holdOpponent(app);
  await player.enter('A1');
  const cells = await opponent.chosen();
  await opponent.crash();

  await player.awaitShot('A1');
  await expect(player.alert).toBeEmpty();
  const { moves } = await app.database.latestGame();
  expect(moves.slice(1)).toEqual([{ kind: 'fire', by: 1, cells }]);
});

test('an opponent that plays off the board is reported, and can try again', async ({
  app,
  player,
}) => {
  await player.newGame();
  const opponent = await holdOpponent(app);
  await player.enter('A1');
  const cells = await opponent.chosen();
  await opponent.answerWith([100]);

  await expect(player.alert).toHaveText('The computer failed to make its move. The game is saved.');
  expect((await app.database.latestGame()).moves).toHaveLength(1);

  await player.press('Try again');
  await player.awaitShot('A1');
  await expect(player.alert).toBeEmpty();
  const { moves } = await app.database.latestGame();
  expect(moves.slice(1)).toEqual([{ kind: 'fire', by: 1, cells }]);
});
