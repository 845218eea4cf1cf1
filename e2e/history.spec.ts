import { BATTLE_BOATS } from '../src/core/rules/rules.ts';
import type { App } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { chooseFromMenu } from './support/window.ts';
import { seedGame, seedResignation, seedShots } from './support/seed.ts';
import { settle } from './support/sight.ts';

/** Runs `sql` between two launches. */
async function relaunchAfter(app: App, sql: string): Promise<void> {
  await app.quit();
  await app.database.execute(sql);
  await app.launch();
}

test('someone else’s game is marked, uncounted, and can be reviewed and deleted', async ({
  app,
  player,
}) => {
  await seedGame(app, BATTLE_BOATS);
  await seedShots(app, 'A1');
  await seedResignation(app);
  await relaunchAfter(
    app,
    "UPDATE games SET someone_elses = 1; UPDATE results SET someone_elses = 1, player = 'Bo'",
  );
  await player.press('Statistics');
  const { page } = app;
  await expect(page.getByRole('row').last()).toHaveText(/Someone else’s.*Bo v Cadet\s*Cadet won/s);
  await expect(page.getByRole('term')).toHaveCount(0);
  await expectAccessible(page, 'Statistics');
  await player.press('Export', 'Export CSV');
  await expect(page.getByText('The CSV holds only your own games')).toBeVisible();

  await player.press('Review');
  await expect(player.heading('Statistics')).toBeHidden();
  await page.keyboard.press('Escape');
  await player.press('Delete');
  await expect(page.getByRole('dialog')).toContainText('It is Bo’s game');
  await player.confirm('Delete');
  await expect(player.heading('No finished games yet')).toBeVisible();
});

test('Back from a review returns to its row, and filters outlast a restart but not their rules', async ({
  app,
  player,
}) => {
  await seedGame(app, BATTLE_BOATS);
  await seedShots(app, 'A1');
  await seedResignation(app);
  await player.press('Statistics');
  const filter = (name: string) => app.page.getByRole('combobox', { name });
  await filter('Rules').selectOption({ label: 'Battle Boats' });
  await filter('Opponent').selectOption({ label: 'Cadet' });
  await app.page.getByRole('checkbox', { name: 'Include assisted games' }).uncheck();
  await relaunchAfter(
    app,
    `CREATE TEMP TABLE copies AS
       WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 40)
       SELECT n, printf('00000000-0000-4000-8000-%012d', n) AS copy FROM numbers;
     INSERT INTO games (id, finished, started_at, played_at, play_order, setup, moves)
       SELECT copy, 1, 0, n, n, json_set(setup, '$.id', copy), moves FROM copies, games;
     INSERT INTO results SELECT n, 0, n, copy, rules, rules_key, player, opponent, friend, won,
       assisted, teaches, 100 + n, hits, play_ms, fleet, opening, daily, accuracy, friend_key,
       disputed, hunt_shots, hunt_assisted, turns, mode, mission, met_mark, showed_skill
       FROM copies, results;
     UPDATE results SET rules = 'Renamed'`,
  );
  await player.press('Statistics');
  const { page } = app;
  await expect(filter('Rules').locator(':checked')).toHaveText('All rules');
  await expect(filter('Opponent').locator(':checked')).toHaveText('Cadet');
  await expect(page.getByRole('checkbox', { name: 'Include assisted games' })).not.toBeChecked();

  await player.press('Next page');
  const row = page
    .getByRole('row')
    .filter({ has: page.getByRole('cell', { name: '113', exact: true }) });
  const review = row.getByRole('button', { name: 'Review' });
  await review.scrollIntoViewIfNeeded();
  await settle(page);
  const { y } = await row.boundingBox();
  const drift = async () => Math.abs((await row.boundingBox()).y - y);
  await review.click();
  await expect(player.heading('Statistics')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(review).toBeFocused();
  await expect.poll(drift).toBeLessThan(2);
  for (const goBack of [() => player.press('Back'), () => chooseFromMenu(app, 'Statistics')]) {
    await review.click();
    await player.button('Back').waitFor();
    await goBack();
    await expect(review).toBeFocused();
    await expect.poll(drift).toBeLessThan(2);
  }

  await player.press('Clear history');
  await player.confirm('Clear history');
  await expect(player.heading('No finished games yet')).toBeVisible();
  await player.press('Menu');
  await seedGame(app, BATTLE_BOATS, 'captain');
  await seedResignation(app);
  await player.press('Statistics');
  await expect(filter('Opponent').locator(':checked')).toHaveText('All opponents');
  await expect(player.button('Review')).toBeVisible();
});

test('Resume moves through a long list with a bounded number of cards, and keeps the focus', async ({
  app,
  player,
}) => {
  await seedGame(app, BATTLE_BOATS);
  await relaunchAfter(
    app,
    `WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 80)
     INSERT INTO games (id, started_at, played_at, play_order, setup)
     SELECT printf('00000000-0000-4000-8000-%012d', n), 0, 0, -n,
       json_set(setup, '$.rules.name', 'Game ' || n) FROM copies, games`,
  );
  const card = (number: number) => player.savedGames(`Game ${number} against Cadet`);
  const expectFocusOn = (number: number) =>
    expect(card(number).getByRole('button').first()).toBeFocused();

  await player.press('Resume');
  for (const first of [24, 48, 72]) {
    await player.press('Show more');
    await expectFocusOn(first);
  }
  await expect(player.savedGames()).toHaveCount(72);
  await expect(player.savedGames().last()).toContainText('Game 80');
  await expect(player.button('Show more')).toBeHidden();

  await card(73).getByRole('button', { name: 'Delete' }).click();
  await player.confirm('Delete');
  await expectFocusOn(74);
  await expect(card(73)).toBeHidden();

  await player.press('Show newer');
  await expectFocusOn(7);
  await expect(player.savedGames().first()).toContainText('Battle Boats');
  await expect(player.button('Show newer')).toBeHidden();
  await expect(player.button('Show more')).toBeVisible();
});
