import { MISSIONS } from '../src/core/voyage/missions.ts';
import { expect, test } from './support/fixtures.ts';
import { seedShots } from './support/seed.ts';

test('a won mission shows its stars on the chart and opens the next, after a restart too', async ({
  app,
  player,
}) => {
  const mission = (number: number) =>
    app.page.getByRole('button', { name: new RegExp(`^Mission ${number}:`) });
  await expect(player.button('Learn by playing')).toBeFocused();
  await player.press('Voyage');
  await expect(player.heading('Voyage')).toBeVisible();
  await expect(player.button('Start mission')).toBeFocused();
  await expect(app.page.getByRole('button', { name: /^Mission / })).toHaveCount(MISSIONS.length);
  await expect(mission(1)).toHaveAccessibleName(/0 of 3 stars$/);

  await app.page.keyboard.press('ArrowRight');
  await expect(mission(2)).toBeFocused();
  await expect(mission(2)).toHaveAccessibleName(/Locked\. A star in mission 1 opens it\.$/);
  await expect(player.button('Start mission')).toBeHidden();
  await app.page.keyboard.press('ArrowLeft');
  await app.page.keyboard.press('Enter');
  await expect(player.button('Start mission')).toBeFocused();
  await player.button('Start mission').dblclick();
  await player.awaitTurn();

  await player.press('Voyage', 'Menu');
  await player.openResume();
  await expect(player.savedGames()).toHaveCount(1);
  const { shipCells } = (await app.database.latestGame()).enemy;
  await seedShots(app, ...shipCells.slice(1));
  await player.press('Menu', 'Voyage');
  await player.heading('Voyage').waitFor();
  await player.press('Continue');
  await player.enter(shipCells[0]);
  await player.heading('Mission complete').waitFor();
  await player.button('Voyage').last().click();
  await expect(mission(1)).toHaveAccessibleName(/3 of 3 stars$/);

  await app.relaunch();
  await expect(player.button('Voyage')).toHaveAccessibleDescription(
    /^Mission 2: .* 3 of \d+ stars$/,
  );
  await expect(player.button('Learn by playing')).toBeHidden();
  await player.press('Voyage');
  await expect(mission(1)).toHaveAccessibleName(/3 of 3 stars$/);
  await expect(mission(2)).toHaveAccessibleName(/0 of 3 stars$/);
  await expect(mission(2)).toHaveAttribute('aria-current', 'true');
  await expect(mission(3)).toHaveAccessibleName(/Locked/);
});
