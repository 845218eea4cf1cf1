import { expect, test } from './support/fixtures.ts';
import { Board } from './support/player.ts';

test('islands are painted, outlast a smaller board, and stop ships and shots', async ({
  app,
  player,
}) => {
  const { page } = app;
  const map = new Board(page.getByRole('grid', { name: 'Map of islands' }));
  const size = page.getByLabel('Board', { exact: true });
  const expectIslands = (board: Board, cells: string) =>
    expect
      .poll(async () => (await board.labels()).filter((label) => label.endsWith(', island')))
      .toEqual(cells.match(/\w+/g)?.map((cell) => `${cell}, island`) ?? []);
  async function drag(first: string, ...cells: string[]): Promise<void> {
    await map.cell(first).hover();
    await page.mouse.down();
    for (const cell of cells) await map.cell(cell).hover();
    await page.mouse.up();
  }

  await player.press('New game', 'House rules', 'Random islands');
  await expect(page.getByRole('gridcell', { name: /island/ })).not.toHaveCount(0);
  await player.press('Remove islands');
  await size.selectOption('5×5');
  await drag('A1', 'E5');
  await player.press('Save preset');
  await expect(player.alert).toHaveText(/islands leave no room for the Aircraft Carrier/);
  await player.press('Discard changes');

  await drag('B2', 'B5', 'B2');
  await drag('B5', 'B4');
  await map.cell('J9').dblclick();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expectIslands(map, 'B2 B3 J9 J10');
  await size.selectOption('7×7');
  await expectIslands(map, 'B2 B3');
  await size.selectOption('11×11');
  await player.press('Save preset');
  await expect(player.radio('House rules')).toHaveAccessibleDescription(/Islands cover 4 cells/);

  await player.press('Place fleet', 'Clear');
  await player.place('B1 across');
  await expect(player.alert).toHaveText(/at B1 across would lie on an island/);
  await player.press('Shuffle');
  await player.startBattle();
  await player.enemyBoard.cell('B2').click();
  await expect(player.alert).toHaveText('B2 is an island, so no ship is there.');
  expect((await app.database.latestGame()).player.shots).toEqual([]);
  await expectIslands(player.enemyBoard, 'B2 B3 J9 J10');
  await expectIslands(player.ownBoard, 'B2 B3 J9 J10');
});
