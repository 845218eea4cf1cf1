import { expect, test } from './support/fixtures.ts';
import { Board } from './support/player.ts';

test('two people who share the screen have no handovers, and no fleet reaches it', async ({
  app,
  player,
}) => {
  const fleets = { Ada: ['A1', 'B1', 'C1', 'D1', 'E1'], Bob: ['A8', 'B8', 'C8', 'D8', 'E8'] };
  const boardOf = (name: string) =>
    new Board(app.page.getByRole('grid', { name: `${name}'s Fleet` }));
  const turnOf = (name: string) => expect(app.page.getByText(`Your turn, ${name}`)).toBeVisible();

  await player.press('New game');
  for (const name of ['Battle Boats', 'Two players']) await player.radio(name).check();
  await app.page.getByRole('textbox', { name: 'First player' }).fill('Ada');
  await app.page.getByRole('textbox', { name: 'Second player' }).fill('Bob');
  await expect(app.page.getByRole('checkbox', { name: 'Share the screen' })).toBeChecked();
  await player.press('Place fleet', 'I am ready');
  await player.place(...fleets.Ada);
  await player.press('Fleet ready', 'I am ready');
  await player.place(...fleets.Bob);
  await player.press('Start battle');

  await turnOf('Ada');
  await boardOf('Ada').cell('H1').click();
  await boardOf('Bob').cell('H8').dblclick();
  await turnOf('Bob');
  await expect(player.log).toHaveText(["Ada's shot: H8, miss."]);

  await app.relaunch();
  const { id } = (await app.database.latestGame()).setup;
  const replies = await app.page.evaluate(
    (id) =>
      Promise.all([window.battleship.unfinishedGames({}), window.battleship.openGame({ id })]),
    id,
  );
  expect(replies[1]).toMatchObject({ ok: true, value: { view: { side: 1 } } });
  expect(JSON.stringify(replies)).not.toContain('direction');
  await player.press('Continue');

  for (const [round, cell] of fleets.Ada.entries()) {
    await turnOf('Bob');
    await expect(app.page.locator('.sea .afloat')).toHaveCount(0);
    await boardOf('Ada').cell(cell).click();
    if (cell === 'E1') break;
    await turnOf('Ada');
    await expect(app.page.getByRole('grid').first()).toHaveAccessibleName("Bob's Fleet");
    // The focus has moved to the board that is now under fire.
    await expect(boardOf('Bob').grid.locator(':focus')).toHaveCount(1);
    await player.enter(fleets.Bob[round]);
  }
  await expect(player.log.nth(-2)).toHaveText("Bob sank Ada's Boat!");
  await expect(player.result.locator('..')).toContainText('Bob wins!');
  await player.press('See the boards');
  await expect(player.heading('Bob’s hunt')).toBeVisible();
});
