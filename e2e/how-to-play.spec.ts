import { expect, test } from './support/fixtures.ts';

test('How to play explains each rule set with a drawn example', async ({ app, player }) => {
  await player.press('How to play');
  for (const [rules, board] of [
    ['Classic', /10×10.*B3 is row 2, column 3/],
    ['Battle Boats', /8×8.*B3 is column 2, row 3/],
    ['Battle Boats Mixed', /8×8.*letters on the columns/],
    ['Salvo', /one shot for each of your own ships/],
    ['Sea Battle', /No two may touch/],
    ['House rules', /5×5 to 15×15/],
  ] as const) {
    const lesson = app.page.locator('section', { has: player.heading(rules) });
    await expect(lesson).toContainText(board);
    for (const name of ['What you see', 'What the enemy hid'])
      await expect(lesson.getByRole('figure', { name }).locator('svg').first()).toBeVisible();
  }

  await app.page.keyboard.press('Escape');
  await expect(player.button('New game')).toBeFocused();
});
