import { BATTLE_BOATS_MIXED } from '../src/core/rules/rules.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { seedGame, seedResignation, seedShots } from './support/seed.ts';

test('three games earn a rank, and Statistics names the mistake made in them', async ({
  app,
  player,
}) => {
  const rank = app.page.getByRole('region', { name: 'Your rank' });
  const record = app.page.getByRole('region', { name: 'Service record' });
  const mistakes = app.page.getByRole('region', { name: 'Your mistakes' });

  for (let played = 1; played <= 3; played++) {
    const { enemy } = await seedGame(app, BATTLE_BOATS_MIXED);
    // Hits the Carrier, then fires at the water furthest from that hit.
    const [hit] = enemy.shipCells;
    const distance = (cell: string): number =>
      Math.abs(cell.charCodeAt(0) - hit.charCodeAt(0)) + Math.abs(+cell[1] - +hit[1]);
    const furthest = enemy.water.toSorted((a, b) => distance(b) - distance(a));
    // Cadet needs nine hits to win, so it all but never does so in these ten rounds.
    await seedShots(app, hit, ...furthest.slice(0, 9));
    await seedResignation(app);
    if (played > 1) continue;
    await player.press('Statistics');
    await expect(rank).toContainText('Play 2 more games');
    await player.press('Menu');
  }

  await player.press('Statistics');
  await expect(rank.getByRole('heading')).toHaveText('Cadet');
  const [{ mean }] = await app.database.query<{ mean: number }>(
    'SELECT avg(round(100 * accuracy)) AS mean FROM results',
  );
  await expect(rank).toContainText(`Your aim is ${Math.round(mean)}% over your last 3`);
  await expect(rank).toContainText('Reach 52% to make Lieutenant.');
  await expect(record).toContainText(/A habit to mend\s*Leaving damaged ships/);
  await expect(record).toContainText('New rank: Cadet');
  await expect(mistakes.getByRole('listitem').first()).toContainText('Leaving damaged ships');
  await expect(mistakes).toContainText('After 3 more games, you will see which are fading.');
  await expectAccessible(app.page);
  await player.press('Practise');
  await expect(player.heading('Training')).toBeVisible();
});
