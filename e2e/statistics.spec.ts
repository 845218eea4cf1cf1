import { expect, test } from './support/fixtures.ts';

test('Statistics counts finished games by rule set and opponent', async ({ app, player }) => {
  await player.press('Statistics');
  await expect(player.heading('Statistics')).toBeVisible();
  await expect(player.heading('No finished games yet')).toBeVisible();

  await player.newGame({ rules: 'Battle Boats', opponent: 'Cadet' });
  await player.winGame();
  await player.press('Play again', 'Shuffle');
  await player.startBattle();
  await player.resign();
  await player.press('Menu');
  await player.newGame({ rules: 'Battle Boats', opponent: 'Captain' });
  await player.winGame();
  await player.press('Menu');
  await player.newGame({ rules: 'Classic', opponent: 'Cadet' });
  await player.resign();
  await player.press('Play again');
  await player.startBattle();

  await app.relaunch();
  await player.press('Statistics');
  const rows = app.page.getByRole('table', { name: 'Wins and losses' }).getByRole('row');
  await expect(rows).toHaveCount(5);
  for (const name of [
    'Battle Boats Cadet 1 1 50%',
    'Battle Boats Captain 1 0 100%',
    'Classic Cadet 0 1 0%',
    'All games 2 2 50%',
  ])
    await expect(rows.and(app.page.getByRole('row', { name, exact: true }))).toBeVisible();
});
