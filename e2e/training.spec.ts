import type { Locator } from '@playwright/test';
import { ARSENAL, CLASSIC } from '../src/core/rules/rules.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { hideShip } from './support/drills.ts';
import type { Player } from './support/player.ts';
import { seedChallenge, seedResignation, seedShots } from './support/seed.ts';

const why = ({ page }: App): Locator => page.getByRole('region', { name: 'Why' });

const answers = (app: App): Promise<{ topic: string; solved: number }[]> =>
  app.database.query('SELECT topic, solved FROM drill_answers ORDER BY answered_at');

async function cellsThatAre(player: Player, state: string): Promise<string[]> {
  const labels = await player.enemyBoard.labels();
  return labels.filter((label) => label.endsWith(state)).map((label) => label.split(',')[0] ?? '');
}

test('a new player drills each topic, sees the odds and the reason, and keeps the record @journey', async ({
  app,
  player,
}) => {
  const { page } = app;
  await player.press('Training');
  await expect(player.heading('Training')).toBeVisible();
  const themes = [
    'Finish a ship',
    'Search efficiently',
    'Find the last small ship',
    'Untangle touching ships',
  ];
  for (const theme of themes) {
    await expect(player.heading(theme)).toBeVisible();
    await expect(player.target).toBeFocused();
    await expect(why(app)).toBeHidden();
    expect((await player.enemyBoard.labels()).join()).not.toContain('%');
    const [cell = ''] = await cellsThatAre(player, 'unknown');
    await player.enter(cell);
    await expect(why(app)).toContainText(RegExp(`${cell}\\.\\s+(Best|Inaccuracy|Mistake|Blunder)`));
    await expect(player.enemyBoard.cell(cell)).toHaveAccessibleName(/%/);
    await expect(page.locator('[data-reason]')).toBeVisible();
    await page.keyboard.press('Enter');
  }

  await expect(player.heading('Hide a ship')).toBeVisible();
  await expect(page.getByRole('main').getByText('Drill 5 of 10')).toBeVisible();
  await hideShip(player);
  await expect(why(app)).toContainText(/Your place\s*\d+\.\d\s*A random place\s*\d+\.\d/);
  const [, shots] = /one hunt, of (\d+) shots/.exec(await why(app).innerText()) ?? [];
  const hunted = (await player.ownBoard.labels()).filter((label) => /miss|sunk/.test(label));
  expect(hunted).toHaveLength(Number(shots));

  await app.relaunch();
  await player.press('Training');
  await expect(player.button('Finish a ship')).toHaveAccessibleDescription(/ of 1 /);
  expect((await answers(app)).map(({ topic }) => topic)).toEqual([
    'finish',
    'search',
    'last-ship',
    'touching',
    'hiding',
  ]);
  await player.press('Menu', 'Statistics');
  await expect(app.page.getByText('No finished games')).toBeVisible();
});

test('a spent cell is refused, and no double click or held key skips an answer', async ({
  app,
  player,
}) => {
  const { keyboard } = app.page;
  const open = async (): Promise<string> => {
    await player.target.waitFor();
    return (await cellsThatAre(player, 'unknown'))[0] ?? '';
  };
  const hold = async (key: string): Promise<void> => {
    await keyboard.down(key);
    await expect(player.button('Next')).toBeFocused();
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down(key);
    await keyboard.up(key);
  };
  await player.press('Training');
  await open();
  await player.enter((await cellsThatAre(player, 'miss'))[0] ?? '');
  await expect(player.alert).toContainText('already');

  const ways = [
    (cell: string) => player.enemyBoard.cell(cell).dblclick({ delay: 60 }),
    (cell: string) =>
      player.target.fill(cell).then(() => player.button('Fire').dblclick({ delay: 60 })),
    (cell: string) => player.target.fill(cell).then(() => hold('Enter')),
    (cell: string) =>
      player.enemyBoard
        .cell(cell)
        .focus()
        .then(() => hold('Space')),
  ];
  for (const [done, answer] of ways.entries()) {
    await answer(await open());
    await expect(why(app)).toBeVisible();
    expect(await answers(app)).toHaveLength(done + 1);
    await expect(why(app)).toBeVisible();
    await expect(player.button('Next')).toBeFocused();
    await player.button('Next').dblclick();
  }
});

test('a mistake from a game comes back turned, and is put off once solved', async ({
  app,
  player,
}) => {
  const { page } = app;
  // The Aircraft Carrier lies from E3 to E7.
  const fleet = [42, 60, 70, 80, 90].map((cell) => ({ cell, direction: 'across' as const }));
  await seedChallenge(app, CLASSIC, fleet);
  // Three hits in a line, and then a shot that is next to none of them.
  const hits = ['E3', 'E4', 'E5'];
  const place = (cell: string): number[] => [cell.charCodeAt(0), Number(cell.slice(1))];
  await seedShots(app, ...hits, 'A10');
  await seedResignation(app);
  const results = await app.database.query('SELECT won, shots, hits FROM results');
  await player.press('Training');
  // A drill stays on show, and takes no shot, until the next arrives. Their topics tell them apart.
  await player.press('Finish a ship');
  await expect(player.heading('Finish a ship')).toBeVisible();
  await page.getByRole('button', { name: /^Your own mistakes 1 due/ }).click();

  await expect(player.heading('Your own mistakes')).toBeVisible();
  const turned = await cellsThatAre(player, 'hit');
  expect(turned).toHaveLength(3);
  expect(turned).not.toEqual(hits);
  // The line's end with more room beyond it.
  const [first = [], , last = []] = turned
    .map(place)
    .map(([row = 0, column]) => [row - 64, column]);
  const axis = first[0] === last[0] ? 1 : 0;
  const end =
    first[axis] - 1 > 10 - last[axis]
      ? first.with(axis, first[axis] - 1)
      : last.with(axis, last[axis] + 1);
  await player.enter(`${String.fromCharCode(64 + end[0])}${end[1]}`);
  await expect(why(app)).toContainText(
    /^\s*Right: .*(chance|right too)\.\s*The diamond marks your shot in the game\.\s*This position comes back in \d+ days/s,
  );
  await expect(page.locator('.played')).toBeVisible();
  expect(await answers(app)).toEqual([{ topic: 'mistakes', solved: 1 }]);
  expect(await app.database.query('SELECT won, shots, hits FROM results')).toEqual(results);

  await player.press('See the result');
  await expect(player.heading('A perfect set!')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(player.heading('Hide a ship')).toBeVisible();
});

test('a wasted weapon comes back as a drill, and Weapons takes a move by pointer', async ({
  app,
  player,
}) => {
  const { page } = app;
  const fleet = [42, 60, 70, 80, 90].map((cell) => ({ cell, direction: 'across' as const }));
  await seedChallenge(app, ARSENAL, fleet);
  await seedShots(app, 'charges A1 across');
  await seedResignation(app);
  await player.press('Training', 'Weapons');
  await expect(player.heading('Weapons')).toBeVisible();
  await player.radio('Depth charges').click();
  const [cell = ''] = await cellsThatAre(player, 'unknown');
  await player.enemyBoard.cell(cell).click();
  await expect(why(app)).toContainText(RegExp(`Depth charges at ${cell} across: .* on average`));

  await page.getByRole('button', { name: /^Your own mistakes 1 due/ }).click();
  await expect(player.text('You have one move, and 3 points.')).toBeVisible();
  await player.enter('barrage E5');
  await expect(page.getByRole('alert').filter({ hasText: 'Barrage' })).toBeVisible();
  await player.target.fill('');
  await player.enter('charges J10 down');
  await expect(why(app)).toContainText(
    /There was a better move\..*your move in the game was: Depth charges.*comes back tomorrow/s,
  );
  await expect(page.locator('g.better')).toBeVisible();
  expect(await answers(app)).toMatchObject([
    { topic: 'weapons' },
    { topic: 'mistakes', solved: 0 },
  ]);
});
