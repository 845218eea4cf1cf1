import { expect, test } from './support/fixtures.ts';

test('two people play a whole game, never seeing the other fleet @journey', async ({
  app,
  player,
}) => {
  const fleets = { Ada: ['A1', 'B1', 'C1', 'D1', 'E1'], Bob: ['A8', 'B8', 'C8', 'D8', 'E8'] };
  const ships = () => app.page.locator('.sea .afloat');

  async function takeOver(name: string): Promise<void> {
    await expect(player.heading(`Pass to ${name}`)).toBeFocused();
    await expect(ships()).toHaveCount(0);
    await expect(app.page.getByRole('gridcell')).toHaveCount(0);
    await player.press('I am ready');
  }

  async function expectOwnFleetOnly(name: 'Ada' | 'Bob'): Promise<void> {
    await expect(app.page.getByText(`Your turn, ${name}`)).toBeVisible();
    const own = Object.entries(await player.ownBoard.marks());
    expect(own.flatMap(([cell, said]) => (said.includes('Boat') ? [cell] : []))).toEqual(
      fleets[name],
    );
    await expect(ships()).toHaveCount(own.filter(([, said]) => said === 'Boat').length);
  }

  await player.press('New game');
  await player.chooseHandovers('Battle Boats');
  await app.page.getByRole('textbox', { name: 'First player' }).fill('Ada');
  const second = app.page.getByRole('textbox', { name: 'Second player' });
  await second.fill(' ada ');
  await player.press('Place fleet');
  await expect(player.alert).toHaveText(/not the same one/);
  await second.fill('Bob');
  await player.press('Place fleet');

  await takeOver('Ada');
  await player.place(...fleets.Ada);
  await player.press('Fleet ready');
  await takeOver('Bob');
  await player.position.waitFor();
  expect(await player.ownBoard.marks()).toEqual({});
  await player.place(...fleets.Bob);
  await player.press('Start battle');

  await takeOver('Ada');
  await expectOwnFleetOnly('Ada');
  await player.enemyBoard.cell('H4').click({ button: 'right' });
  // A second shot typed in haste must not be fired for the other player.
  await player.target.focus();
  await app.page.keyboard.type('h8\nh7\n');
  await expect(app.page.getByText('Ada fired: H8, miss.')).toBeVisible();

  await app.relaunch();
  await expect(player.savedGames()).toContainText('Ships left: Bob 5, Ada 5');
  await expect(ships()).toHaveCount(0);
  await test.step('the bridge gives out neither fleet until a seat is taken', async () => {
    const { id } = (await app.database.latestGame()).setup;
    const replies = await app.page.evaluate(
      (id) =>
        Promise.all([window.battleship.unfinishedGames({}), window.battleship.openGame({ id })]),
      id,
    );
    expect(replies).toMatchObject([
      { ok: true, value: [{ view: { ok: true, value: { id } } }] },
      { ok: true, value: { covered: { id } } },
    ]);
    // Every ship of a layout has a direction, whatever field it is put in.
    expect(JSON.stringify(replies)).not.toMatch(/layout|revealed|direction|pencil/);
  });
  await player.press('Continue');

  for (const [round, cell] of fleets.Ada.entries()) {
    await takeOver('Bob');
    await expectOwnFleetOnly('Bob');
    await expect(player.enemyBoard.cell('H4')).toHaveAccessibleName('H4, unknown');
    await player.enter(cell);
    if (cell === 'E1') break;
    await takeOver('Ada');
    await expectOwnFleetOnly('Ada');
    await expect(player.enemyBoard.cell('H4')).toHaveAccessibleName('H4, unknown, pencilled');
    await player.enter(fleets.Bob[round]);
  }
  await expect(player.log.last()).toHaveText('Bob wins!');
  expect(await app.database.query('SELECT teaches FROM results')).toEqual([{ teaches: 0 }]);

  await player.press('Menu', 'Statistics');
  await expect(app.page.getByRole('list', { name: 'Head to head' })).toHaveText('Ada 0–1 Bob');
});
