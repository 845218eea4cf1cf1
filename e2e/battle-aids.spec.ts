import { listen } from './support/announcements.ts';
import { expect, test } from './support/fixtures.ts';
import { resize } from './support/sight.ts';

test('the battle counts, confirms, hides the fleet and tells a screen reader where things stand', async ({
  app,
  player,
}) => {
  const { page } = app;
  const heard = await listen(page);
  const { enemy } = await player.newGame({ rules: 'Classic', opponent: 'Cadet' });
  const shotsStored = async () => (await app.database.latestGame()).player.shots;
  const [first, second, third] = enemy.water;
  await expect.poll(heard).toContain('Classic against Cadet. Your turn.');

  await test.step('a pencilled cell asks for a second press', async () => {
    await player.enemyBoard.cell(first).click({ button: 'right' });
    await player.enemyBoard.cell(first).click();
    await expect(player.enemyBoard.cell(first)).toHaveAccessibleName(/pencilled, aimed$/);
    await expect.poll(heard).toContain(`${first} pencilled. Aimed at ${first}.`);
    await page.keyboard.press('Escape');
    await expect(player.enemyBoard.cell(first)).toHaveAccessibleName(/pencilled$/);
    expect(await shotsStored()).toEqual([]);
  });

  await test.step('so does every cell, with Confirm shots', async () => {
    await player.press('Settings');
    await page.getByRole('checkbox', { name: 'Confirm shots' }).check();
    await player.confirm('Done');
    await expect.poll(heard).toMatch(/Classic against Cadet\. Your turn\.$/);
    await player.enemyBoard.cell(third).click();
    await player.enemyBoard.cell(second).dblclick();
    await player.awaitShot(second);
    await player.fire(...enemy.fleet[4].cells);
    expect(await shotsStored()).toEqual([second, ...enemy.fleet[4].cells]);
  });

  await expect(page.getByRole('table', { name: 'Score' }).getByRole('row')).toHaveText([
    /Shots\s*Hits/,
    /^Player\s*3\s*2$/,
    /^Cadet\s*3\s*\d$/,
  ]);
  await expect(player.reports).toHaveText(["You sank the enemy's Patrol Boat!", /enemy/i]);

  const fleet = page.getByRole('list', { name: "Ships: Enemy's Fleet" });
  await expect(fleet.locator('b')).toHaveText(['5', '4', '3', '3', '2']);

  await test.step('R repeats the round, and S tells the fleets', async () => {
    await page.keyboard.press('s');
    await expect.poll(heard).toMatch(/2 hits from 3 shots\. Afloat: Aircraft Carrier of 5.*2\.$/);
    await page.keyboard.press('r');
    await expect
      .poll(heard)
      .toMatch(/Your fleet.* You sank the enemy's Patrol Boat!.*Your turn\.$/);
  });

  await test.step('V and the button hide and show the ships', async () => {
    const ships = page.locator('.sea .afloat');
    const before = await player.ownBoard.labels();
    await page.keyboard.press('v');
    await expect(ships).toHaveCount(0);
    expect((await player.ownBoard.labels()).join()).not.toContain('Aircraft Carrier');
    await player.press('Menu');
    await page.locator('.sea').first().waitFor();
    await expect(ships).toHaveCount(0);
    await player.press('Continue', 'Hide my ships');
    expect(await player.ownBoard.labels()).toEqual(before);
  });

  await test.step('a log that was scrolled up returns to its last line', async () => {
    await resize(page, { width: 800, height: 480 });
    await player.fire(...enemy.water.slice(3, 11));
    await page.getByRole('log').evaluate((log) => log.scrollBy(0, -100));
    await expect(player.log.last()).not.toBeInViewport();
    await player.fire(third);
    await expect(player.log.last()).toBeInViewport();
  });

  await test.step('Battle Boats has its letters from the start', async () => {
    await expect(page.locator('.sea span')).toHaveCount(0);
    await player.press('Menu');
    const boats = await player.newGame({ rules: 'Battle Boats' });
    await player.fire(boats.enemy.shipCells[0], boats.enemy.water[0]);
    const letters = new Set(await page.locator('.sea span').allTextContents());
    expect([...letters].toSorted()).toEqual(['B', 'H', 'M']);
  });
});
