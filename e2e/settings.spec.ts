import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { openSeededGame } from './support/seed.ts';
import { chooseFromMenu } from './support/window.ts';

const FLEET = ['A1 h', 'B1 h', 'C1 h', 'D1 h', 'E1 h'];

const letters = (app: App, board: 0 | 1) => app.page.locator('.sea').nth(board).locator('span');

test.describe(() => {
  test.use({ animated: true });

  test('settings apply at once, and survive a restart', async ({ app, player }) => {
    const control = (name: string) => app.page.getByLabel(name, { exact: true });
    /** The window behind the page has the page's colour, so that nothing flashes. */
    const expectColour = async (...rgb: number[]): Promise<void> => {
      await expect(app.page.locator('body')).toHaveCSS(
        'background-color',
        `rgb(${rgb.join(', ')})`,
      );
      const behind = () =>
        app.electron.evaluate(({ BrowserWindow }) =>
          BrowserWindow.getAllWindows()[0].getBackgroundColor().toLowerCase(),
        );
      await expect.poll(behind).toBe(`#${Buffer.from(rgb).toString('hex')}`);
    };
    const expectApplied = async (): Promise<void> => {
      await expectColour(8, 19, 31);
      await expect(app.page.locator('html')).toHaveCSS('--phase-shell', /^0m?s$/);
      await expect(letters(app, 1)).toHaveCount(17);
    };
    await openSeededGame(app);
    await expect(letters(app, 1)).toHaveCount(0);
    await player.press('Settings');
    await player.radio('Light').check();
    await expectColour(239, 229, 205);
    await player.radio('Dark').check();
    await player.radio('Instant').check();
    await control('Player name').fill('Grace');
    await control('Volume').fill('25');
    await control('Mute').check();
    await control('Letter marks').check();
    await expectApplied();

    await app.relaunch();
    await openSeededGame(app);
    await expectApplied();
    await expect(app.page.getByRole('table', { name: 'Score' })).toContainText('Grace');
    await player.press('Settings');
    await expect(control('Volume')).toHaveValue('25');
    await expect(control('Mute')).toBeChecked();
  });
});

test('letter marks and copied boards use the same letters', async ({ app, player }) => {
  const { enemy } = await player.newGame({ rules: 'Classic', fleet: FLEET });
  const [hit, miss] = [enemy.shipCells[0], enemy.water[0]];
  await player.fire(hit, miss);
  const game = await app.database.latestGame();

  const theirs = (cell: string): string => ({ [hit]: 'X', [miss]: 'o' })[cell] ?? '.';
  const ours = (cell: string): string => {
    const initial = game.player.fleet.find(({ cells }) => cells.includes(cell))?.name[0];
    return game.enemy.shots.includes(cell) ? (initial?.toLowerCase() ?? '~') : (initial ?? '.');
  };
  const columns = Array.from({ length: 10 }, (_, index) => String(index + 1));
  const rows = [...'ABCDEFGHIJ'].map((row) => columns.map((column) => row + column));

  await player.press('Copy boards as text');
  await expect(app.page.getByText('Boards copied as text.')).toBeVisible();
  const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
  const [titles, ...lines] = copied.trimEnd().split(/\r?\n/);
  expect(titles).toMatch(/^Enemy's Fleet +Your Fleet$/);
  expect(lines.map((line) => line.trim().split(/ +/))).toEqual([
    [...columns, ...columns],
    ...rows.map((row) => [row[0][0], ...row.map(theirs), row[0][0], ...row.map(ours)]),
  ]);
  expect(new Set(lines.map(({ length }) => length)).size).toBe(1);

  await test.step('the native menu copies them too', async () => {
    await app.electron.evaluate(({ clipboard }) => clipboard.clear());
    await chooseFromMenu(app, 'Copy boards as text');
    await expect
      .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toBe(copied);
  });

  await player.press('Settings');
  await app.page.getByRole('checkbox', { name: 'Letter marks' }).check();
  const drawn = (letterOf: typeof ours) =>
    rows
      .flat()
      .map(letterOf)
      .filter((mark) => mark !== '.');
  await expect(letters(app, 0)).toHaveText(drawn(theirs));
  await expect(letters(app, 1)).toHaveText(drawn(ours));
});

test('a right-click or P pencils a mark, which is saved with the game', async ({ app, player }) => {
  const pencilled = 'unknown, pencilled';
  const marks = () => player.enemyBoard.marks();
  await openSeededGame(app);
  for (const cell of ['B2', 'C3', 'C3'])
    await player.enemyBoard.cell(cell).click({ button: 'right' });
  await app.page.keyboard.press('ArrowDown');
  await app.page.keyboard.press('p');
  await expect.poll(marks).toEqual({ B2: pencilled, D3: pencilled });
  await expect(player.log).toHaveCount(0);

  await app.relaunch();
  await player.resume('Classic against Cadet');
  expect(await marks()).toEqual({ B2: pencilled, D3: pencilled });
  await player.fire('B2');
  expect(await marks()).toEqual({ B2: expect.stringMatching(/^(hit|miss)$/), D3: pencilled });

  await player.press('Menu');
  await openSeededGame(app);
  expect(await marks()).toEqual({});
});

test('Settings fits a low window, keeps a name that is erased, and asks before forgetting', async ({
  app,
  player,
}) => {
  const { page } = app;
  const name = page.getByLabel('Player name');
  const stored = () => page.evaluate(async () => (await window.battleship.readSettings()).value);
  await page.setViewportSize({ width: 800, height: 480 });
  await player.press('Settings');
  for (const control of await page.getByRole('dialog').locator('input, button').all())
    await expect(control).toBeInViewport({ ratio: 0.99 });
  for (const label of ['Confirm shots', 'Finish the hunt', 'H, M and B in Battle Boats'])
    await page.getByRole('checkbox', { name: label }).click();
  await name.fill('Margaret');
  await player.press('Done', 'Settings');

  for (const [typed, objection] of [
    ['\u200b', /cannot be blank/],
    ['\u095b'.repeat(24), /too long/],
  ] as const) {
    await name.fill(typed);
    await expect(name).toHaveAccessibleDescription(objection);
  }
  await name.fill('Margaret');
  for (let left = 8; left > 0; left--) await name.press('Backspace');
  await player.press('Make Admiral forget');
  await expect(page.getByText('games under way keep what Admiral knew')).toBeVisible();
  await player.press('Cancel');
  await expect(page.getByText('Admiral has forgotten')).toBeHidden();
  await player.press('Done');
  expect(await stored()).toMatchObject({
    playerName: 'Margaret',
    confirmShots: true,
    finishHunt: true,
    boatLetters: false,
  });
});
