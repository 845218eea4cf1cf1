import { MISSIONS } from '../src/core/voyage/missions.ts';
import { fixSeeds } from './support/chance.ts';
import { expect, test } from './support/fixtures.ts';
import { seedShots } from './support/seed.ts';

/** Each corner of the Quick board, and the two cells that shut it in. */
const CORNERS = [
  ['A1', 'A2', 'B1'],
  ['A6', 'A5', 'B6'],
  ['F1', 'F2', 'E1'],
  ['F6', 'F5', 'E6'],
];

test('the guided battle prompts each step, and its debriefing says what a star needs', async ({
  app,
  player,
}) => {
  const { page } = app;
  await fixSeeds(app);
  await player.press('Learn by playing');
  await expect(player.text('Pick any cell to fire!')).toBeVisible();
  const { fleet, water, shipCells } = (await app.database.latestGame()).enemy;
  const [corner, ...walls] = CORNERS.find((cells) => cells.every((it) => water.includes(it)));

  await player.fire(...walls);
  await expect(player.text('No ship fits in the striped water.')).toBeVisible();
  await player.enemyBoard.cell(corner).focus();
  await expect(player.enemyBoard.cell(corner)).toHaveAccessibleName(/No ship fits here\.$/);
  await player.fire(corner, fleet[0].cells[0]);
  await expect(player.text('Try next to your hit.')).toBeVisible();
  await player.fire(fleet[0].cells[1]);
  await expect(player.text('Your hits make a line.')).toBeVisible();
  await player.fire(...shipCells.slice(2, -1));

  await player.enemyBoard.cell(shipCells.at(-1)).focus();
  await page.keyboard.down('Enter');
  await expect(player.heading('Mission complete')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  const stars = page.getByRole('region', { name: 'How it went' }).getByRole('listitem');
  await expect(stars).toHaveText([
    /^\s*Star earned\. Sink the enemy’s fleet\./,
    /You took 12 turns\./,
    /^\s*Star not earned\..* You wasted 1 shot\./,
  ]);
  await player.press('Next mission');
  await expect(player.heading('In Their Wake')).toBeVisible();
});

test('the guided battle can be skipped, and a mission fails when its turns run out', async ({
  app,
  player,
}) => {
  const { objective } = MISSIONS[1].rules;
  const turns = objective?.kind === 'sink' ? objective.within : 0;
  await player.press('Learn by playing', 'Skip this mission', 'Start mission');
  await expect(player.text(`${turns} turns left`)).toBeVisible();

  await player.press('Voyage');
  const { water, shipCells } = (await app.database.latestGame()).enemy;
  const [last, ...earlier] = [...water, ...shipCells].slice(0, turns);
  await seedShots(app, ...earlier);
  await player.press('Continue');
  await expect(player.text('1 turn left')).toBeVisible();
  await player.enter(last);
  await expect(player.heading('Mission failed')).toBeFocused();
  await expect(player.text(/You needed \d+ more hits?\./)).toBeVisible();
  await expect(player.button('Next mission')).toBeHidden();
  await player.press('Try again');
  await expect(player.text(`${turns} turns left`)).toBeVisible();
});
