import { listen } from './support/announcements.ts';
import type { RecordedGame } from './support/database.ts';
import { expect, test } from './support/fixtures.ts';
import { holdOpponent } from './support/opponent.ts';

/** With this many random fleets, two are all but certain to differ in the way that is needed. */
const GAMES = 16;

/** Two games that hide ships of different lengths under one cell. */
function findPair(games: RecordedGame[]): { pair: RecordedGame[]; cell: string } {
  const lengthAt = ({ enemy }: RecordedGame, cell: string) =>
    enemy.fleet.find(({ cells }) => cells.includes(cell))?.cells.length;
  for (const one of games)
    for (const cell of one.enemy.shipCells) {
      const other = games.find(
        (game) => ![undefined, lengthAt(one, cell)].includes(lengthAt(game, cell)),
      );
      if (other) return { pair: [one, other], cell };
    }
  throw new Error('No two fleets cross.');
}

test('a hit looks the same, in the page and over the bridge, whichever ship it struck', async ({
  app,
  player,
}) => {
  const { setup } = await player.newGame({ rules: 'Classic' });
  await player.press('Menu');
  for (let count = 1; count < GAMES; count++)
    await app.page.evaluate((request) => window.battleship.startGame(request), {
      rules: setup.rules,
      level: 'captain',
      first: 'player',
      layout: setup.layouts[0],
    } as const);
  const games = await app.database.games();
  const { pair, cell } = findPair(games);
  for (const game of games.filter((game) => !pair.includes(game)))
    await app.page.evaluate((id) => window.battleship.deleteGame({ id }), game.setup.id);

  // The two computers would reply differently.
  await holdOpponent(app);
  const pages = [];
  while (pages.length < pair.length) {
    await player.press('Resume');
    await expect(player.savedGames()).toHaveCount(2);
    await player.button('Continue').last().click();
    await app.page.mouse.move(0, 0);
    const heard = await listen(app.page);
    await player.enter(cell);
    await expect(player.log).toHaveText([`Your shot: ${cell}, hit.`]);
    await expect.poll(heard).toMatch(new RegExp(`Your shot: ${cell}, hit\\.$`));
    await expect(app.page.locator('.announcer')).toBeEmpty();
    // Svelte numbers its generated ids in the order that components appear.
    pages.push((await app.page.content()).replaceAll(/(?<=["#])c\d+\b/g, 'id'));
    await player.press('Menu');
  }
  expect(pages[0]).toBe(pages[1]);

  const replies = [];
  for (const { setup } of pair) {
    const reply = await app.page.evaluate((id) => window.battleship.openGame({ id }), setup.id);
    expect(reply).toMatchObject({ value: { view: { shots: [{ answer: 'hit' }] } } });
    replies.push(JSON.stringify(reply).replaceAll(setup.id, 'id'));
  }
  expect(replies[0]).toBe(replies[1]);
});
