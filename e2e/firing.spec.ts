import type { Locator } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';

const centre = (locator: Locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, reach: width / 2 };
  });

test('a shot is fired by click, by arrow keys and by typing', async ({ app, player }) => {
  const { enemy } = await player.newGame({ rules: 'Classic' });
  const { keyboard } = app.page;

  await player.enemyBoard.cell('C4').click();
  await player.awaitShot('C4');

  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowUp']) await keyboard.press(key);
  await expect(player.enemyBoard.cell('D5')).toBeFocused();
  await keyboard.press('Enter');
  await player.awaitShot('D5');

  // The focus is still on the board: typing needs no click on Target.
  await keyboard.type('j10\n');
  await player.awaitShot('J10');
  await expect(player.target).toHaveValue('');

  await player.enter(' 2 b ');
  await player.awaitShot('B2');

  const fired = ['C4', 'D5', 'J10', 'B2'];
  expect((await app.database.latestGame()).player.shots).toEqual(fired);
  expect(Object.keys(await player.enemyBoard.marks())).toEqual(['B2', 'C4', 'D5', 'J10']);
  for (const cell of fired)
    await expect(player.enemyBoard.cell(cell)).toHaveAccessibleName(
      `${cell}, ${enemy.shipCells.includes(cell) ? 'hit' : 'miss'}`,
    );
});

test('a refused shot names its cause, costs nothing and leaves the text', async ({
  app,
  player,
}) => {
  const { enemy } = await player.newGame({ rules: 'Classic' });
  const [[hit], [miss, next]] = [enemy.shipCells, enemy.water];
  await player.fire(hit, miss);
  const [shown, stored] = [await player.battleState(), await app.database.latestGame()];

  const range = 'is off the board: letters run from A to J, numbers from 1 to 10.';
  const example = 'Type one letter and one number, such as B2.';
  for (const [text, message] of [
    ['K1', `K1 ${range}`],
    ['', example],
    ['A11', `A11 ${range}`],
    ['B2.5', example],
    [miss, `You already fired at ${miss}: it was a miss.`],
    [hit.toLowerCase(), `You already fired at ${hit}: it was a hit.`],
  ]) {
    await player.enter(text);
    await expect(player.alert).toHaveText(message);
    await expect(player.target).toHaveValue(text);
    await expect(player.target).toBeFocused();
  }
  await player.enemyBoard.cell(miss).click();
  await expect(player.alert).toHaveText(`You already fired at ${miss}: it was a miss.`);
  await player.ownBoard.cell(next).click();

  expect(await player.battleState()).toEqual(shown);
  expect(await app.database.latestGame()).toEqual(stored);

  await test.step('a double-click is one shot, and no mistake', async () => {
    await player.enemyBoard.cell(next).dblclick();
    await player.awaitShot(next);
    await expect(player.alert).toBeEmpty();
    const game = await app.database.latestGame();
    expect(game.player.shots).toEqual([hit, miss, next]);
    expect(game.enemy.shots).toHaveLength(3);
  });
});

test('B3 follows each rule set’s letters: labels, clicks, log and record agree', async ({
  app,
  player,
}) => {
  for (const { rules, size, row, column, top, side } of [
    { rules: 'Classic', size: 10, row: 1, column: 2, top: '3', side: 'B' },
    { rules: 'Battle Boats', size: 8, row: 2, column: 1, top: 'B', side: '3' },
  ]) {
    await player.newGame({ rules });
    const cell = player.enemyBoard.grid.getByRole('row').nth(row).getByRole('gridcell').nth(column);
    await expect(cell).toHaveAccessibleName('B3, unknown');

    // The enemy's board comes first, so the first of each label is its own.
    const label = (text: string) => app.page.getByText(text, { exact: true }).first();
    const [box, above, beside] = await Promise.all([cell, label(top), label(side)].map(centre));
    expect(Math.abs(above.x - box.x)).toBeLessThan(box.reach);
    expect(Math.abs(beside.y - box.y)).toBeLessThan(box.reach);

    await app.page.mouse.click(box.x, box.y);
    await player.awaitShot('B3');
    const { moves } = await app.database.latestGame();
    expect(moves[0]).toEqual({ kind: 'fire', by: 0, cells: [row * size + column] });
    await player.enter('b3');
    await expect(player.alert).toContainText('You already fired at B3');
    await player.press('Menu');
  }
});
