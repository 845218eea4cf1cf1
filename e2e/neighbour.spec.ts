import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';

test("another test's window, coming and going, leaves the pointer alone", async ({
  app,
  player,
}) => {
  await player.chooseGame({ rules: 'Classic' });
  await player.press('Clear');
  await player.place('F4 down');
  await player.ownBoard.cell('F4').hover();

  const neighbour = await App.create();
  try {
    await neighbour.launch();
  } finally {
    await neighbour.dispose();
  }

  await app.page.keyboard.press('r');
  await expect(app.page.getByRole('button', { name: 'Aircraft Carrier F4 across' })).toBeVisible();
});
