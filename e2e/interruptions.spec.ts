import { expect, test } from './support/fixtures.ts';
import { holdOpponent } from './support/opponent.ts';

test('whatever happens while the computer thinks, it makes its reply, once', async ({
  app,
  player,
}) => {
  await player.newGame({ rules: 'Classic', opponent: 'Captain' });
  const storedMoves = async () => (await app.database.games())[0].moves;

  /** Fires at `cell`, and holds the reply back. */
  async function fireAndHold(cell: string) {
    const opponent = await holdOpponent(app);
    await player.enter(cell);
    const reply = { kind: 'fire', by: 1, cells: await opponent.chosen() };
    return { opponent, reply };
  }

  await test.step('a shot that is entered is fired after the reply', async () => {
    const { opponent } = await fireAndHold('A1');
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

  await test.step('an opponent that crashes is restarted, and replies unasked', async () => {
    const { opponent, reply } = await fireAndHold('B2');
    await opponent.crash();

    await player.awaitShot('B2');
    await expect(player.alert).toBeEmpty();
    expect((await storedMoves()).slice(5)).toEqual([reply]);
  });

  await test.step('one that plays off the board is reported, and can try again', async () => {
    const { opponent, reply } = await fireAndHold('C3');
    await opponent.answerWith([100]);

    await expect(player.alert).toHaveText(
      'The computer failed to make its move. The game is saved.',
    );
    expect(await storedMoves()).toHaveLength(7);

    await player.press('Try again');
    await player.awaitShot('C3');
    await expect(player.alert).toBeEmpty();
    expect((await storedMoves()).slice(7)).toEqual([reply]);
  });

  const shotsLogged = () => player.log.filter({ hasText: ' shot: ' });

  await test.step('the app is closed', async () => {
    const { reply } = await fireAndHold('D4');
    await app.quit();
    expect(await storedMoves()).toHaveLength(9);

    await app.launch();
    await player.press('Continue');
    await player.awaitShot('D4');
    await player.press('Menu', 'Continue');
    await player.awaitTurn();

    const { moves, enemy } = await app.database.latestGame();
    expect(moves.slice(9)).toEqual([reply]);
    await expect(shotsLogged()).toHaveCount(10);
    await expect(shotsLogged().nth(8)).toContainText('Your shot: D4,');
    await expect(shotsLogged().nth(9)).toContainText(`Enemy's shot: ${enemy.shots[4]},`);
  });

  await test.step('the player leaves for another game: the reply lands in its own', async () => {
    const { opponent, reply } = await fireAndHold('E5');
    await player.press('Menu');
    await player.newGame({ rules: 'Battle Boats' });
    const untouched = await player.battleState();

    await opponent.release();

    await expect.poll(async () => (await storedMoves()).slice(11)).toEqual([reply]);
    expect((await app.database.games())[1].moves).toEqual([]);
    expect(await player.battleState()).toEqual(untouched);
    await player.press('Menu');
    await player.resume('Classic against Captain');
    await expect(shotsLogged()).toHaveCount(12);
    await expect(shotsLogged().nth(10)).toContainText('Your shot: E5,');
    await expect(shotsLogged().nth(11)).toContainText("Enemy's shot: ");
  });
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
