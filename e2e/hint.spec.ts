import { listen } from './support/announcements.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { POND, seedGame, seedResignation } from './support/seed.ts';
import { chooseFromMenu } from './support/window.ts';

test('Hint shows the best cell and then the odds until the next shot, and marks the game as assisted', async ({
  app,
  player,
}) => {
  const { page } = app;
  const { enemy } = await player.newGame({ rules: 'Classic', opponent: 'Cadet' });
  const assisted = page.getByText('Assisted', { exact: true });
  const legend = page.getByText('Chance of a ship');
  await expect(assisted).toBeHidden();

  await player.press('Hint');
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(/marked as assisted/);
  await player.confirm('Cancel');
  expect((await app.database.latestGame()).moves).toEqual([]);

  const heard = await listen(page);
  await player.takeFirstHint();
  const advice = 'Try E5. No cell has more room for the ships left than E5.';
  await expect(player.text(advice)).toBeVisible();
  await expect.poll(heard).toContain(advice);
  await expect(page.locator('.advised')).toHaveCount(1);
  await expect(page.locator('[data-figure]')).toHaveCount(0);

  await player.press('Hint');
  await expect.poll(async () => (await heard()).match(/Likeliest: E5, 21%\./g)).toHaveLength(1);
  await expect(page.getByRole('main').getByText('Likeliest: E5, 21%.')).toBeVisible();
  await expect(legend).toBeVisible();
  await expect(assisted).toBeVisible();
  await expect(player.enemyBoard.cell('A1')).toHaveAccessibleName('A1, unknown, 8%');
  await expect(page.locator('[data-figure]')).toHaveCount(100);
  await expectAccessible(page, 'Hint');

  await player.fire(enemy.shipCells[2]);
  await expect(legend).toBeHidden();
  await expect(page.locator('[data-figure]')).toHaveCount(0);

  await player.press('Hint');
  await expect(
    player.text(`The ship you hit at ${enemy.shipCells[2]} is still afloat`),
  ).toBeVisible();
  await player.press('Hint');
  const [, best, chance] = /(\w+), (\d+%)/.exec(
    await page.getByRole('main').getByText('Likeliest:').innerText(),
  );
  const place = (cell: string): number[] => [cell.charCodeAt(0), Number(cell.slice(1))];
  const [[row, column], [hitRow, hitColumn]] = [place(best), place(enemy.shipCells[2])];
  expect(Math.abs(row - hitRow) + Math.abs(column - hitColumn)).toBe(1);
  await expect(player.enemyBoard.cell(best)).toHaveAccessibleName(`${best}, unknown, ${chance}`);

  await player.press('Menu', 'Continue');
  await expect(assisted).toBeVisible();
  await expect(legend).toBeHidden();

  await test.step('a game of pure chance offers none', async () => {
    await player.press('Menu');
    await player.newGame({ rules: 'Battle Boats' });
    await expect(player.button('Hint')).toBeHidden();
    await chooseFromMenu(app, 'Hint');
    await expect(player.alert).toHaveText(/pure chance/);
    await expect(assisted).toBeHidden();
  });
});

test('Admiral learns from finished games, unless it is switched off or made to forget', async ({
  app,
  player,
}) => {
  const learns = app.page.getByRole('checkbox', { name: 'Admiral learns' });
  /** Plays and resigns a game, and gives how many fleets Admiral knew at its start. */
  const fleetsKnown = async (): Promise<number> => {
    const { setup } = await seedGame(app, POND, 'admiral', 'opponent');
    await seedResignation(app);
    return setup.habits.length;
  };
  const inSettings = async (change: () => Promise<void>): Promise<void> => {
    await player.press('Settings');
    await change();
    await player.press('Done');
  };

  expect(await fleetsKnown()).toBe(0);
  await inSettings(() => learns.uncheck());
  expect(await fleetsKnown()).toBe(0);
  await inSettings(() => learns.check());
  expect(await fleetsKnown()).toBe(2);

  await player.press('Statistics');
  await player.button('Review').first().click();
  await player.press('Full analysis', 'First shot');
  await expect(app.page.getByText('Includes your habits')).toBeVisible();
  await player.press('Back', 'Menu');

  await inSettings(async () => {
    await player.press('Make Admiral forget', 'Forget');
    await expect(app.page.getByText('Admiral has forgotten your habits.')).toBeVisible();
  });
  expect(await fleetsKnown()).toBe(0);
});
