import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { openSeededGame, POND } from '../support/seed.ts';
import { expectWholeBattle, resize } from '../support/sight.ts';
import { moveWindow, zoom } from '../support/window.ts';

/** Tabs forward to `control`, and checks that each stop on the way shows that it has the focus. */
async function tabTo(page: Page, control: Locator): Promise<void> {
  await control.waitFor();
  for (let presses = 0; presses < 30; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
    await expect(page.locator(':focus-visible')).toHaveCSS('outline-style', 'solid');
  }
  await expect(control).toBeFocused();
}

test('a whole game can be played by keyboard alone', async ({ app, player }) => {
  const { page } = app;
  const keys = async (...names: string[]): Promise<void> => {
    for (const name of names) await page.keyboard.press(name);
  };
  await expect(player.button('Learn by playing')).toBeFocused();
  await keys('Tab', 'Enter');
  await tabTo(page, player.radio('Quick'));
  await keys('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(player.radio('Battle Boats Mixed')).toBeChecked();
  await tabTo(page, player.button('Place fleet'));
  await keys('Enter');

  await expect(player.position).toBeFocused();
  await keys('ArrowDown', 'r', 'Enter');
  await expect(player.ownBoard.cell('A3')).toHaveAccessibleName('A3, Carrier');
  await page.keyboard.type('c1 across\nc3 v\nh1\nh8\n');
  await keys('Enter');
  await expect(player.button('Start battle')).toBeFocused();
  await keys('Enter');

  await expect(player.target).toBeFocused();
  const [typed, ...steered] = (await app.database.latestGame()).enemy.shipCells;
  await page.keyboard.type(`${typed}\n`);
  await player.awaitShot(typed);
  await keys('ArrowDown');
  for (const cell of steered) {
    const right = Array(cell.charCodeAt(0) - 'A'.charCodeAt(0)).fill('ArrowRight');
    const down = Array(Number(cell.slice(1)) - 1).fill('ArrowDown');
    await keys('Home', 'PageUp', ...right, ...down);
    await expect(player.enemyBoard.cell(cell)).toBeFocused();
    await keys('Enter');
    await player.awaitShot(cell);
  }

  await expect(player.heading('Victory')).toBeFocused();
  await tabTo(page, player.button('Play again'));
  await keys('Escape');
  await expect(player.button('New game')).toBeFocused();
});

test('at 200% zoom, the enemy’s board and the Target box are in sight together', async ({
  app,
  player,
}) => {
  await moveWindow(app, { width: 960, height: 640 });
  await zoom(app, 2);
  const { enemy } = await player.newGame({ rules: 'Classic' });
  await player.enemyBoard.cell(enemy.shipCells[0]).click();
  await player.awaitShot(enemy.shipCells[0]);
  await player.fire(enemy.water[0]);
  for (const part of [player.enemyBoard.grid, player.target, player.log.last()])
    await expect(part).toBeInViewport({ ratio: 0.98 });
  await player.ownBoard.grid.scrollIntoViewIfNeeded();
  await expect(player.ownBoard.grid).toBeInViewport({ ratio: 0.98 });
});

test('forced colours draw the boards in the system’s colours, and play goes on', async ({
  app,
  player,
}) => {
  const { page } = app;
  await page.emulateMedia({ forcedColors: 'active' });
  const { enemy } = await player.newGame({ rules: 'Battle Boats' });
  const [miss, hit] = [enemy.water[0], enemy.shipCells[0]];
  const look = (cell: string): Promise<Buffer> => player.enemyBoard.cell(cell).screenshot();
  const before = [await look(miss), await look(hit)];
  // The latest shot has a frame round it, which would pass for a mark.
  await player.fire(miss, hit, enemy.shipCells[1]);
  expect((await look(miss)).equals(before[0])).toBe(false);
  expect((await look(hit)).equals(before[1])).toBe(false);

  const { color, backgroundColor } = await page.evaluate(() => {
    const { color, backgroundColor } = getComputedStyle(document.body);
    return { color, backgroundColor };
  });
  await expect(page.locator('.sea > svg').first()).toHaveCSS('background-color', backgroundColor);
  await expect(page.locator('.sea .plain').first()).toHaveCSS('stroke', color);
  await tabTo(page, player.enemyBoard.cell('A1'));
});

test('forced colours keep the bars and legends of a review', async ({ app, player }) => {
  const { page } = app;
  await page.emulateMedia({ forcedColors: 'active' });
  /** Taking away a part that can be seen changes the picture of its place. */
  async function expectDrawn(part: Locator, css = 'opacity: 0'): Promise<void> {
    await part.scrollIntoViewIfNeeded();
    const clip = await part.boundingBox();
    const before = await page.screenshot({ clip });
    await part.evaluate((element, style) => (element.style.cssText += style), css);
    expect((await page.screenshot({ clip })).equals(before), String(part)).toBe(false);
  }
  const { enemy } = await openSeededGame(app, POND);
  await player.fire(...enemy.water.slice(0, 2));
  await player.resign();
  await player.press('Review', 'Full analysis');
  // The report on the fleet comes after many simulated games, and nothing moves after it.
  await page.locator('dl .own').waitFor({ timeout: 180_000 });
  await expectDrawn(page.locator('.bands i').last());
  await expectDrawn(page.locator('.lanes i').last());
  await expectDrawn(page.locator('dl .own'), 'background: none');

  // The real one may be gone before it can be seen.
  await page.evaluate(() => {
    const bar = Object.assign(document.createElement('progress'), { id: 'bar', value: 0.5 });
    bar.style.cssText = 'position: fixed; top: 0; left: 0';
    document.body.append(bar);
  });
  await expectDrawn(page.locator('#bar'));
});

test('both boards fit without scrolling, from 800×480 to 4K', async ({ app, player }) => {
  await player.newGame({ rules: 'Classic' });
  for (const [width, height] of [
    [800, 480],
    [800, 500],
    [800, 600],
    [900, 560],
    [960, 480],
    [960, 548],
    [960, 550],
    [1280, 600],
    [1366, 699],
    [1366, 700],
    [960, 640],
    [960, 1200],
    [1920, 1080],
    [3440, 1440],
    [3840, 2160],
  ]) {
    await resize(app.page, { width, height });
    await expectWholeBattle(app.page, player, `${width}×${height}`);
  }
});

test('the focus comes back from a dialog, and outlives whatever held it', async ({
  app,
  player,
}) => {
  const { page } = app;
  await player.newGame();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog').locator(':focus')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(player.target).toBeFocused();
  await expect(player.target).toHaveValue('');

  await page.getByText('Your turn', { exact: true }).click();
  await expect(page.locator('body :focus')).toBeVisible();

  await player.press('Resign', 'Cancel');
  await expect(player.button('Resign')).toBeFocused();

  await player.press('Menu', 'Resume', 'Delete');
  await player.confirm('Delete');
  await expect(page.getByText('No unfinished games')).toBeVisible();
  await expect(player.heading('Resume')).toBeFocused();
});
