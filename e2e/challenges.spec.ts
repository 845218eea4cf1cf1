import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';

/** Presses a button and gives what it copies. The real clipboard is shared with other tests. */
async function copiedBy(app: App, player: Player, button: string): Promise<string> {
  const written = await app.electron.evaluateHandle(({ clipboard }) => {
    const { promise, resolve } = Promise.withResolvers<string>();
    clipboard.writeText = async (text) => resolve(text);
    return { promise };
  });
  await player.press(button);
  return written.evaluate(({ promise }) => promise);
}

async function enterCode(app: App, player: Player, code: string): Promise<void> {
  await app.page.getByRole('textbox', { name: 'Code' }).fill(code);
  await player.press('Place fleet');
}

test('a friend faces the same game by its code, and a second go is assisted', async ({
  app,
  player,
}) => {
  const original = await player.newGame({ rules: 'Classic', opponent: 'Admiral' });
  await player.resign();
  const code = await copiedBy(app, player, 'Copy challenge');
  await expect(app.page.getByText(`Copied ${code}.`)).toBeVisible();

  const other = await App.create();
  const friend = new Player(other);
  try {
    await other.launch();
    await friend.press('Challenge code');
    await enterCode(other, friend, code.slice(0, -1) + (code.endsWith('7') ? '8' : '7'));
    await expect(friend.alert).toHaveText(/mistyped/);
    await enterCode(other, friend, ` ${code.toLowerCase().replaceAll('-', ' ')} `);
    const faced = await friend.startBattle();
    expect(faced.enemy.fleet).toEqual(original.enemy.fleet);
    expect(faced.setup).toMatchObject({ rules: original.setup.rules, habits: [] });
    await friend.fire(faced.enemy.shipCells[0]);

    await other.relaunch();
    await friend.resume('Classic against Admiral');
    await friend.winGame();
    await friend.press('Menu', 'Challenge code');
    await enterCode(other, friend, code);
    await friend.startBattle();
    await friend.resign();
    expect(await other.database.query('SELECT assisted, teaches FROM results')).toEqual([
      { assisted: 0, teaches: 0 },
      { assisted: 1, teaches: 0 },
    ]);
  } finally {
    await other.dispose();
  }
  expect(other.problems).toEqual([]);

  await player.press('Menu', 'Challenge code');
  await enterCode(app, player, code);
  await player.startBattle();
  await expect(app.page.getByText('Assisted', { exact: true })).toBeVisible();
});

test('the daily challenge, with a quit in the middle, a streak and a result to copy', async ({
  app,
  player,
}) => {
  await player.press('Daily challenge');
  await expect(app.page.getByText('Streak: 0 days')).toBeVisible();
  await player.press('Place fleet');
  const { setup, enemy } = await player.startBattle();
  expect(setup).toMatchObject({ first: 0, players: [{}, { level: 'captain' }] });
  await player.fire(enemy.shipCells[0]);

  await app.relaunch();
  await player.resume('Daily challenge against Captain');
  await player.winGame();
  expect(await copiedBy(app, player, 'Copy result')).toBe(
    `Battleship daily ${setup.challenge.daily}\nBeat Captain in 17 shots\nxxxx#xxx#xx#xx#x#\nStreak: 1`,
  );

  await player.press('Menu', 'Daily challenge');
  await expect(app.page.getByText('Streak: 1 day')).toBeVisible();
  await player.press('Place fleet');
  expect((await player.startBattle()).enemy.fleet).toEqual(enemy.fleet);
  await expect(app.page.getByText('Assisted', { exact: true })).toBeVisible();
});
