import { listen } from './support/announcements.ts';
import { expect, test } from './support/fixtures.ts';
import { stubPars } from './support/opponent.ts';
import type { Player } from './support/player.ts';
import { chooseFromMenu } from './support/window.ts';

const CLASSIC_LENGTHS = {
  'Aircraft Carrier': 5,
  Battleship: 4,
  Submarine: 3,
  Destroyer: 3,
  'Patrol Boat': 2,
};

/** The cells under each name on the player's board, such as `{ Destroyer: 'A1 A2 A3' }`. */
async function ships(player: Player): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  for (const [cell, name] of Object.entries(await player.ownBoard.marks()))
    found[name] = name in found ? `${found[name]} ${cell}` : cell;
  return found;
}

const lengths = (fleet: Record<string, string>) =>
  Object.fromEntries(Object.entries(fleet).map(([name, cells]) => [name, cells.split(' ').length]));

test('Classic opens on a random fleet, and the last shuffle goes to battle', async ({
  app,
  player,
}) => {
  await player.chooseGame({ rules: 'Classic' });
  const announced = await listen(app.page);
  const opening = await ships(player);
  expect(lengths(opening)).toEqual(CLASSIC_LENGTHS);

  await test.step('a shuffle leaves nothing in hand', async () => {
    await player.ownBoard.cell(opening.Battleship.split(' ')[0]).click();
    await expect.poll(announced).toContain('Holding the Battleship');
    await player.press('Shuffle');
    const shuffled = await ships(player);
    expect(shuffled).not.toEqual(opening);
    expect(lengths(shuffled)).toEqual(CLASSIC_LENGTHS);

    await player.ownBoard.grid.getByRole('gridcell', { name: 'water' }).first().click();
    expect(await ships(player)).toEqual(shuffled);
    await expect.poll(announced).toContain('All ships are placed');
    await expect(player.alert).toContainText('Pick one up to move it');
  });

  const chosen = await ships(player);
  const { fleet } = (await player.startBattle()).player;
  expect(Object.fromEntries(fleet.map(({ name, cells }) => [name, cells.join(' ')]))).toEqual(
    chosen,
  );
  expect(await ships(player)).toEqual(chosen);
});

test('ships are dragged, carried by clicks and rotated, and changes are undone', async ({
  app,
  player,
}) => {
  await player.chooseGame({ rules: 'Classic' });
  await player.press('Clear');
  await player.place('A1 across', 'C1 across');
  const announced = await listen(app.page);
  const cell = (name: string) => player.ownBoard.cell(name);
  const expectShip = (name: string, cells: string) =>
    expect.poll(async () => (await ships(player))[name]).toBe(cells);

  await test.step('a drag keeps hold of the cell that was pressed', async () => {
    await cell('C2').dragTo(cell('F5'));
    await expectShip('Battleship', 'F4 F5 F6 F7');
  });

  await test.step('a right-click or R turns a ship where it lies', async () => {
    await cell('F4').click({ button: 'right' });
    await expectShip('Battleship', 'F4 G4 H4 I4');
    await app.page.keyboard.press('r');
    await expectShip('Battleship', 'F4 F5 F6 F7');
  });

  await test.step('a click picks up, Rotate turns and a click puts down', async () => {
    await cell('F4').click();
    await player.press('Rotate');
    await cell('C10').click();
    await expectShip('Battleship', 'C10 D10 E10 F10');
  });

  await test.step('an illegal drop sends the ship back; after an illegal click, Escape does', async () => {
    const before = await ships(player);
    await cell('A1').dragTo(cell('D7'));
    await expect(player.alert).toHaveText(
      'The Aircraft Carrier at D7 across would run off the board.',
    );
    expect(await ships(player)).toEqual(before);

    await cell('A1').click();
    await cell('D6').click();
    await expect(player.alert).toHaveText(
      'The Aircraft Carrier at D6 across would overlap the Battleship.',
    );
    await app.page.keyboard.press('Escape');
    await expect.poll(announced).toContain('Ship put back');
    expect(await ships(player)).toEqual(before);
  });

  await test.step('a ship is dragged from the list', async () => {
    await app.page.getByRole('button', { name: /^Patrol Boat/ }).dragTo(cell('J1'));
    await expectShip('Patrol Boat', 'J1 J2');
  });

  await test.step('changes are undone, the rest are placed, and a ship turned in hand is played turned', async () => {
    const { keyboard } = app.page;
    await player.press('Clear');
    await player.place('A1 across');
    const byHand = await ships(player);
    for (const [change, undo] of [
      ['Shuffle', () => player.press('Undo')],
      ['Clear', () => keyboard.press('u')],
      ['Place the rest', () => keyboard.press('ControlOrMeta+z')],
    ] as const) {
      await player.press(change);
      expect(await ships(player)).not.toEqual(byHand);
      await undo();
      expect(await ships(player)).toEqual(byHand);
    }

    await test.step('Ctrl+Z belongs to typed text, and a refusal goes once the text changes', async () => {
      await player.place('K1 across');
      await expect(player.alert).toContainText('off the board');
      await keyboard.press('ControlOrMeta+z');
      expect(await ships(player)).toEqual(byHand);
      await player.position.fill('G');
      await expect(player.alert).toHaveText('');
    });

    await player.place('G1 h', 'H1 h', 'I1 h', 'J1 h');
    await player.ownBoard.cell('A1').click();
    await player.press('Rotate');
    const shown = await ships(player);
    expect(shown['Aircraft Carrier']).toBe('A1 B1 C1 D1 E1');
    await player.startBattle();
    expect(await ships(player)).toEqual(shown);
  });
});

test('typed ships appear one by one, and a refusal gives its reason', async ({ app, player }) => {
  await player.chooseGame({ rules: 'Classic' });
  const announced = await listen(app.page);
  await player.press('Clear');
  const since = async () => (await announced()).replace(/^Place your fleet\. ?/, '');
  const cleared = 'Board cleared. Place the Aircraft Carrier (5 cells).';
  await expect.poll(since).toBe(cleared);
  await expect(player.position).toHaveAccessibleDescription(/Aircraft Carrier/);
  await player.place('b2 across');
  const carrier = { 'Aircraft Carrier': 'B2 B3 B4 B5 B6' };
  expect(await ships(player)).toEqual(carrier);
  await expect(player.position).toHaveValue('');
  // The box's own description gives the next ship, and nothing else speaks.
  await expect.poll(since).toBe(`${cleared} Aircraft Carrier placed at B2 across.`);
  await expect(app.page.getByRole('main').getByRole('status')).toHaveCount(0);

  for (const [text, reason] of [
    ['A3 down', 'would overlap the Aircraft Carrier'],
    ['D10 across', 'would run off the board'],
    ['H1 down', 'would run off the board'],
    ['K1 across', 'letters run from A to J, numbers from 1 to 10'],
    ['D4', 'across or down'],
    ['somewhere', 'such as B2'],
  ]) {
    await player.place(text);
    await expect(player.alert).toContainText(reason);
    await expect(player.position).toHaveValue(text);
    await expect(player.position).toHaveAccessibleDescription(/Battleship/);
    expect(await ships(player)).toEqual(carrier);
  }

  await player.press('Start battle');
  await expect(player.alert).toHaveText('The Battleship is not placed yet.');
  expect(await app.database.games()).toEqual([]);

  await player.place('C2 h', 'h10 v', '1e down', 'J1 across');
  const fleet = {
    ...carrier,
    Battleship: 'C2 C3 C4 C5',
    Submarine: 'H10 I10 J10',
    Destroyer: 'E1 F1 G1',
    'Patrol Boat': 'J1 J2',
  };
  expect(await ships(player)).toEqual(fleet);
  await player.place('E5 across');
  await expect(player.alert).toContainText('Every ship is placed');

  await player.startBattle();
  expect(await ships(player)).toEqual(fleet);
});

test('both kinds of Battle Boats open on an empty grid', async ({ app, player }) => {
  await player.chooseGame({ rules: 'Battle Boats Mixed' });
  await expect(player.button('Rotate')).toBeVisible();
  expect(await ships(player)).toEqual({});
  await player.place('B3 across');
  expect(await ships(player)).toEqual({ Carrier: 'B3 C3 D3' });

  await player.press('Back', 'Menu');
  await player.chooseGame({ rules: 'Battle Boats' });
  await expect(app.page.getByText('Drag a ship')).not.toContainText('rotates');
  await expect(player.button('Rotate')).toHaveCount(0);
  expect(await ships(player)).toEqual({});
  const announced = await listen(app.page);
  await player.place('A1', 'I1');
  // The box's description is the same for the next boat, so it would not be read again.
  await expect
    .poll(announced)
    .toMatch(/^(Place your fleet\. )?Boat placed at A1\. Place the Boat \(1 cell\)\.$/);
  await expect(player.alert).toContainText('letters run from A to H, numbers from 1 to 8');
  await player.place('A1');
  await expect(player.alert).toContainText('would overlap the Boat');
  for (const cell of ['B1', 'C5', 'H7', 'H8', 'E5']) await player.ownBoard.cell(cell).click();
  expect(await ships(player)).toEqual({ Boat: 'A1 B1 C5 H7 H8' });
  await expect(player.alert).toContainText('Pick one up to move it');
  expect((await player.startBattle()).player.shipCells).toEqual(['A1', 'B1', 'C5', 'H7', 'H8']);
});

test('a fleet outlasts Back and quitting, until it has been played', async ({ app, player }) => {
  async function openDaily(): Promise<Record<string, string>> {
    await stubPars(app);
    await player.press('Daily challenge', 'Place fleet');
    await player.position.waitFor();
    return ships(player);
  }
  await openDaily();
  await player.press('Clear');
  await player.place('B2 down', 'J1 across');
  const partial = await ships(player);
  await player.press('Back', 'Menu');
  expect(await openDaily()).toEqual(partial);
  await app.relaunch();
  expect(await openDaily()).toEqual(partial);

  await player.press('Place the rest');
  const played = await ships(player);
  expect(played).toMatchObject(partial);
  await player.startBattle();
  await player.press('Menu');
  await player.chooseGame({ rules: 'Classic' });
  expect(await ships(player)).not.toEqual(played);
});

test('two players lose nothing by leaving, and neither is shown the other’s fleet', async ({
  app,
  player,
}) => {
  const { page } = app;
  await player.press('New game');
  await player.chooseHandovers('Battle Boats');
  await player.press('Place fleet', 'I am ready');
  await player.place('A1', 'B1', 'C1', 'D1', 'E1');

  await test.step('a double click on Fleet ready leaves the focus on the handover', async () => {
    await player.press('Fleet ready');
    await player.heading('Pass to Friend').waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(player.heading('Pass to Friend')).toBeFocused();
  });

  async function comeBack(): Promise<void> {
    await player.press('Place fleet');
    await expect(player.heading('Pass to Friend')).toBeVisible();
    await player.press('I am ready');
    await player.position.waitFor();
  }
  await page.keyboard.press('Escape');
  await player.press('New game');
  await comeBack();
  expect(await ships(player)).toEqual({});
  await player.place('A8', 'B8');
  for (const leave of [
    () => page.keyboard.press('Escape'),
    () => chooseFromMenu(app, 'New game'),
  ]) {
    await leave();
    await comeBack();
    expect(await ships(player)).toEqual({ Boat: 'A8 B8' });
  }
  const reply = await page.evaluate(() => window.battleship.readSettings());
  expect(reply).toMatchObject({ value: { fleetDrafts: [] } });

  await player.place('C8', 'D8', 'E8');
  await player.press('Start battle', 'I am ready');
  const game = await app.database.latestGame();
  expect(game.player.shipCells).toEqual(['A1', 'B1', 'C1', 'D1', 'E1']);
  expect(game.enemy.shipCells).toEqual(['A8', 'B8', 'C8', 'D8', 'E8']);

  await player.press('Menu', 'New game', 'Place fleet');
  await expect(player.heading('Pass to Player')).toBeVisible();
  await player.press('I am ready');
  await player.position.waitFor();
  expect(await ships(player)).toEqual({});
});
