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
});
