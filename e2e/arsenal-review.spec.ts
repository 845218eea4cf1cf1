import { ARSENAL } from '../src/core/rules/rules.ts';
import { expectAccessible } from './support/axe.ts';
import { fixSeeds } from './support/chance.ts';
import { expect, test } from './support/fixtures.ts';
import { seedChallenge, seedShots } from './support/seed.ts';

/** On A1, C1, E1, G1 and I1, across. */
const ENEMY = [0, 20, 40, 60, 80].map((cell) => ({ cell, direction: 'across' as const }));

test('a hint advises a weapon, and the review grades each weapon as one move', async ({
  app,
  player,
}) => {
  const { page } = app;
  await fixSeeds(app);
  await seedChallenge(app, ARSENAL, ENEMY);
  // Sonar clears the water beside a corner, where a barrage then goes. Points pile up after it.
  await seedShots(
    app,
    'sonar I8',
    'B8',
    'D9',
    'F7',
    'B4',
    'D6',
    'H5',
    'barrage J10',
    'J5',
    'F3',
    'A7',
    'C10',
    'E8',
    'G6',
    'H2',
    'D2',
    'J3',
    'F10',
  );
  await player.resume(/Arsenal/);

  await player.takeFirstHint();
  await expect(page.getByRole('main')).toContainText(
    /Try (Air strike|Barrage|Torpedo|Depth charges|Sonar) (at|from) [A-J]\d/,
  );
  await expect(page.locator('.weapon-area.advised')).toHaveCount(1);
  await expect(player.radio('Shot')).not.toBeChecked();

  await player.resign();
  await player.press('Review');
  const why = page.getByRole('region', { name: 'Why', exact: true });
  await expect(page.getByRole('region', { name: 'Lesson', exact: true })).toContainText(
    '10 points were still unspent at the end.',
  );
  await player.press('Full analysis');
  const listed = (name: string) =>
    page.getByRole('list', { name: 'Shots' }).getByRole('button', { name });
  await expect(listed('Your move 1. Sonar at I8: clear.')).toBeVisible();
  await listed('Your move 8. Barrage at J10: no hits. Blunder').click();
  await expect(why).toContainText('It covered 2 open cells');
  await expect(page.locator('.poor[data-cells]')).toHaveAttribute('data-cells', '89 99');
  await expect(page.locator('.better[data-cells]')).toHaveCount(1);

  await player.press('Try again');
  await expect(page.locator('[data-cells]')).toHaveCount(0);
  await expectAccessible(page, 'Try again with weapons');
  await page.keyboard.type('sonar i8\n');
  await expect(why).toContainText('Sonar: there is no cell left to try there.');
  await page.getByRole('radio', { name: 'Barrage' }).check();
  await player.enemyBoard.cell('A1').click();
  await expect(why).toContainText('This time: Barrage at A1.');
  await expect(why).toContainText('It covered 4 open cells');
});
