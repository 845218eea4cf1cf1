import { expect, test } from './support/fixtures.ts';
import { chooseFromMenu } from './support/window.ts';

test('How to play scrolls at once, and leads back to where it was asked for', async ({
  app,
  player,
}) => {
  await test.step('it explains each rule set with a drawn example', async () => {
    await player.press('How to play');
    for (const [rules, board] of [
      ['Quick', /6×6.*B3 is row B, column 3/],
      ['Classic', /10×10.*B3 is row 2, column 3/],
      ['Arsenal', /start with 3 points.*Barrage\s+6 points\s+Battleship/],
      ['Battle Boats', /8×8.*B3 is column 2, row 3/],
      ['Battle Boats Mixed', /8×8.*letters on the columns/],
      ['Salvo', /one shot for each of your own ships/],
      ['Sea Battle', /No two may touch/],
      ['House rules', /5×5 to 15×15/],
    ] as const) {
      const guide = app.page.locator('section', { has: player.heading(rules) });
      await expect(guide).toContainText(board);
      for (const name of ['What you see', 'What the enemy hid'])
        await expect(guide.getByRole('figure', { name }).locator('svg').first()).toBeVisible();
    }

    await app.page.keyboard.press('Escape');
    await expect(player.button('How to play')).toBeFocused();
  });

  const { page } = app;
  const open = async (): Promise<void> => {
    await chooseFromMenu(app, 'How to play');
    await expect(player.heading('How to play')).toBeFocused();
  };
  await player.chooseGame();
  const fleet = await player.ownBoard.marks();
  await open();
  for (const topic of ['Placing your fleet', 'Letter marks'])
    await expect(player.heading(topic)).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect
    .poll(() => page.getByRole('main').evaluate((it) => it.scrollTop))
    .toBeGreaterThan(99);
  await player.press('Back');
  await expect.poll(() => player.ownBoard.marks()).toEqual(fleet);

  await player.startBattle();
  await player.fire('C3');
  const battle = await player.battleState();
  await open();
  await open();
  await page.keyboard.press('Escape');
  await player.awaitTurn();
  expect(await player.battleState()).toEqual(battle);

  await player.resign();
  await player.press('Review');
  await page.getByRole('heading', { name: 'Review: ' }).waitFor();
  await open();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Review: ' })).toBeVisible();

  await chooseFromMenu(app, 'Training');
  await player.press('Search efficiently');
  await expect(player.heading('Search efficiently')).toBeVisible();
  await player.target.fill('B');
  const drill = await player.enemyBoard.labels();
  await open();
  await page.keyboard.press('Escape');
  await expect(player.heading('Search efficiently')).toBeVisible();
  await expect(player.target).toBeFocused();
  await expect(player.target).toHaveValue('B');
  expect(await player.enemyBoard.labels()).toEqual(drill);
});
