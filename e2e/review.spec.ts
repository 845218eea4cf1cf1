import type { Locator, Page } from '@playwright/test';
import { BATTLE_BOATS, CLASSIC } from '../src/core/rules/rules.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { POND, seedGame, seedResignation, seedShots, seedTwoPlayerGame } from './support/seed.ts';
import { expectAllInSight, expectInSight, SMALL_PAGES } from './support/sight.ts';

const region = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });
const shotList = (page: Page): Locator => page.getByRole('list', { name: 'Shots' });
const drawing = (page: Page): Locator => page.locator('[data-reason]');

test('a review opens on its lesson and its worst moment, which can be tried again @journey', async ({
  app,
  player,
}) => {
  const { page } = app;
  // Ann walls in the corner J10, hits at E3, wanders off three times, and comes back to E2.
  const ann = ['J9', 'I10', 'E3', 'A10', 'J10', 'H1', 'E2'];
  const shots = ann.flatMap((cell, turn) => [cell, `F${turn + 3}`]);
  await seedTwoPlayerGame(app, CLASSIC, ['Ann', 'Bo'], shots);
  await player.press('Statistics');
  await page.getByRole('cell', { name: 'Ann v Bo' }).click();
  const [lesson, why] = [region(page, 'Lesson'), region(page, 'Why')];
  const moments = page.getByRole('list', { name: 'The costliest moments' }).getByRole('button');
  const cell = (name: string): Locator =>
    page.getByRole('gridcell', { name: new RegExp(`^${name},`) });
  const record = () =>
    app.database.query('SELECT * FROM games JOIN reviews ON id = reviews.game_id');

  await expect(lesson).toContainText('Leaving damaged ships');
  await expect(why).toContainText('Ann fired at J10: miss. Blunder');
  await expect(why).toContainText('No ship could fit at J10.');
  await expect(drawing(page)).toHaveAttribute('data-reason', 'damaged-ship');
  // A10 and H1 passed over the same cell as J10, so they wait.
  await expect(moments).toHaveText([/Shot 5\s+J10.*A damaged ship was left/s, /J9/, /I10/]);
  await expect(page.getByRole('grid')).toHaveCount(1);
  await expect(cell('J10')).toHaveAccessibleName('J10, unknown, 0%');
  const [, best] = /Likeliest: (\w+),/.exec(await page.getByText('Likeliest:').innerText());
  await expect(moments.first()).toContainText(best);

  await test.step('by keyboard, from where the focus starts', async () => {
    for (let tabs = 0; tabs < 6; tabs++) await page.keyboard.press('Tab');
    await expect(player.button('Next mistake')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(why).toContainText('Ann fired at J9');
    await expect(moments.nth(1)).toHaveAttribute('aria-current', 'true');
    await page.keyboard.press('ArrowLeft');
    await expect(why).toContainText('Ann fired at J10');
  });

  await test.step('all of it is in sight together', async () => {
    for (const size of [...SMALL_PAGES, { width: 1366, height: 768 }]) {
      await page.setViewportSize(size);
      const parts = page.getByRole('main').locator('[role=grid], section[aria-label], button');
      await expectAllInSight(parts, `${size.width}×${size.height}`);
    }
  });

  await test.step('another try is graded, and stored nowhere', async () => {
    const before = await record();
    await player.button('Try again').dblclick({ delay: 60 });
    await expect(why).toContainText('Where would you fire?');
    await expect(why).toContainText('Lengths of the ships left: 5, 4, 3, 3, and 2.');
    await expect(page.getByRole('main')).not.toContainText(best);
    await expect(drawing(page)).toHaveCount(0);
    await expect(cell(best)).toHaveAccessibleName(`${best}, unknown`);
    await expectAccessible(page, 'Try again');
    await cell('J9').click();
    await expect(why).toContainText('You already fired at J9');
    await page.keyboard.type('j10\n');
    await expect(why).toContainText('This time: J10. Blunder');
    await expect(drawing(page)).toHaveCount(1);
    await cell(best).press('Enter');
    await expect(why).toContainText(`This time: ${best}. Best`);
    await expect(drawing(page)).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(why).toContainText('Ann fired at J10');
    await page.keyboard.press('ArrowRight');
    await expect(why).toContainText('Ann fired at J9');
    expect(before).toHaveLength(1);
    expect(await record()).toEqual(before);
  });

  await test.step('the other player has moments too, and no fleet has been studied', async () => {
    await lesson.getByRole('button', { name: 'Bo' }).click();
    await expect(why).toContainText('Bo fired at');
    await expect(page.getByRole('grid', { name: "Ann's Fleet" })).toBeVisible();
    const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics());
    expect(processes.map(({ name }) => name)).not.toContain('Battleship Admiral');
  });
});

test('the full analysis replays and grades every shot', async ({ app, player }) => {
  const { page } = app;
  // Walling a corner in makes a shot at it hopeless. Two ships cannot reach all four.
  const { enemy } = await seedGame(app, POND);
  const aims = ['A2 B1 A1', 'A5 B6 A6', 'E1 F2 F1', 'E6 F5 F6']
    .map((names) => names.split(' '))
    .find((cells) => cells.every((cell) => enemy.water.includes(cell)));
  await seedShots(app, ...aims);
  await seedResignation(app);
  const {
    player: own,
    enemy: { shots: replies },
  } = await app.database.latestGame();
  await player.press('Statistics', 'Review');
  await player.openFullAnalysis();

  const slider = page.getByRole('slider', { name: 'Shot', exact: true });
  const said = page.getByRole('main').getByRole('status');
  await slider.waitFor();
  const expectAt = async (step: number): Promise<void> => {
    await expect(slider).toHaveValue(`${step}`);
    const whose = step % 2 ? 'Cadet: shot' : 'Your shot';
    const place = step < 6 ? `${whose} ${(step >> 1) + 1} of 3` : 'The end';
    await expect(slider).toHaveAttribute('aria-valuetext', place);
    const [name, cells] = step % 2 ? ['Cadet', replies] : ['You', aims];
    await expect(said).toContainText(step < 6 ? `${name} fired at ${cells[step >> 1]}:` : 'resign');
  };

  await test.step('each side’s map', async () => {
    await player.press('First shot');
    await expectAt(0);
    await expect(page.getByText('Likeliest: C3, 18%.')).toBeVisible();
    await expect(player.enemyBoard.cell('A1')).toHaveAccessibleName('A1, unknown, 8%');
    await player.press('Next shot');
    await expectAt(1);
    // One's own ships stay in sight under the enemy's odds.
    await expect(player.ownBoard.cell('A1')).toHaveAccessibleName(/, 8%$/);
    const labels = await player.ownBoard.labels();
    expect(labels.filter((label) => !/, \d+%$/.test(label))).toEqual([]);
    await expect(player.ownBoard.cell(own.shipCells[0])).toHaveAccessibleName(/Destroyer/);
  });

  await test.step('keys, buttons and the scrubber', async () => {
    for (const [key, step] of Object.entries({ ArrowRight: 2, End: 6, ArrowLeft: 5, Home: 0 })) {
      await page.keyboard.press(key);
      await expectAt(step);
    }
    await slider.fill('3');
    await expectAt(3);
    await player.press('Previous shot');
    await expectAt(2);
    await slider.fill('5');
    await player.press('Play');
    await expectAt(6);
    await expect(player.button('Play')).toBeVisible();
    await expect(player.enemyBoard.cell(enemy.shipCells[2])).toHaveAccessibleName(/Destroyer/);
  });

  await test.step('the wheel', async () => {
    const layout = page.locator('.review');
    await page.setViewportSize({ width: 1280, height: 800 });
    await expect(layout).not.toContainClass('narrow');
    await player.enemyBoard.cell('E5').hover();
    await page.mouse.wheel(0, -120);
    await expectAt(5);
    for (const delta of [-20, -20, -20]) await page.mouse.wheel(0, delta);
    await expectAt(4);
    await page.keyboard.down('Control');
    for (const delta of [120, -120, 120]) await page.mouse.wheel(0, delta);
    await page.keyboard.up('Control');
    await page.setViewportSize({ width: 960, height: 480 });
    await expect(layout).toContainClass('narrow low');
    const table = page.getByRole('table', { name: 'Skill and luck' });
    await table.hover();
    const top = (await table.boundingBox()).y;
    await page.mouse.wheel(0, 120);
    await expect.poll(async () => (await table.boundingBox()).y).toBeLessThan(top);
    await expectAt(4);
  });

  await test.step('the list, which keeps to one side’s shots and to one line for each', async () => {
    const current = shotList(page).locator('[aria-current]');
    await shotList(page).getByRole('button', { name: 'Your shot 2' }).click();
    await page.keyboard.press('ArrowDown');
    await expect(current).toHaveAccessibleName(`Your shot 3, ${aims[2]}: miss. Blunder`);
    await expect(current).toBeFocused();
    await expect(drawing(page)).toHaveAttribute('data-reason', 'no-room');
    await expect(region(page, 'Who was winning')).toContainText('no graph');

    await page.setViewportSize({ width: 1100, height: 620 });
    const shot = shotList(page).getByRole('button', { name: 'Inaccuracy' }).first();
    const tops = () =>
      shot.locator('> :not(.unseen)').evaluateAll((parts) => parts.map((it) => it.offsetTop));
    await expect.poll(async () => Math.max(...(await tops()))).toBeLessThan(10);
  });

  await test.step('the boards, the lesson and the reason are in sight together', async () => {
    for (const size of SMALL_PAGES) {
      await page.setViewportSize(size);
      await expect(page.locator('.review')).toContainClass('narrow low');
      await region(page, 'Lesson').scrollIntoViewIfNeeded();
      const parts = [region(page, 'Why'), player.button('Try again'), player.button('Play')];
      for (const part of [...(await page.getByRole('grid').all()), ...parts])
        await expectInSight(part, `${size.width}×${size.height}`);
    }
  });

  await test.step('after another try, the keys step again', async () => {
    await player.press('Try again');
    await player.enemyBoard.cell(aims[2]).click();
    await expect(said).toContainText(`This time: ${aims[2]}. Blunder`);
    await page.keyboard.press('Escape');
    await expectAt(4);
    await page.keyboard.press('Space');
    await expectAt(6);
  });

  await test.step('its figures are those of the history', async () => {
    const yours = page.getByRole('row', { name: /^You/ }).getByRole('cell');
    const [aim, luck] = await yours.allTextContents();
    // Two misses at about 11% and one at nothing.
    expect(luck).toBe('-0.2');
    await player.press('Key moments');
    await expect(said).toContainText(`You fired at ${aims[2]}:`);
    // The real clipboard is shared with other tests.
    await app.electron.evaluate(({ clipboard }) => void (clipboard.writeText = async () => {}));
    await player.press('Copy challenge');
    await expect(page.getByText(/\w{4}-\w{4}-\w{4}-\w{4}/).first()).toBeVisible();
    await page.keyboard.press('Escape');
    const row = page.getByRole('table', { name: 'Game history' }).getByRole('row').last();
    await expect(row.getByRole('cell', { name: aim, exact: true })).toBeVisible();
  });
});

test('Battle Boats is pure chance, and its boats stay hidden', async ({ app, player }) => {
  const { enemy, player: own } = await seedGame(app, BATTLE_BOATS);
  await seedShots(app, enemy.water[0]);
  await seedResignation(app);
  await player.press('Statistics', 'Review');
  await expect(region(app.page, 'Lesson')).toContainText('luck');
  await expect(player.button('Next mistake')).toHaveCount(0);
  await expect.poll(() => player.enemyBoard.marks()).toEqual({ [enemy.water[0]]: 'miss' });
  await player.press('Full analysis');
  const main = app.page.getByRole('main');
  await expect(main).toContainText('This game is pure chance');
  await expect(main).toContainText('Every cell is equally likely: 8%.');
  await expect(main).not.toContainText(/Best|Good|Inaccuracy|Mistake|Blunder/);
  await expect(player.button('Copy challenge')).toHaveCount(0);
  await player.press('End of the game');
  await expect.poll(() => player.enemyBoard.marks()).toEqual({ [enemy.water[0]]: 'miss' });
  expect(Object.keys(await player.ownBoard.marks())).toEqual(
    expect.arrayContaining([...own.shipCells]),
  );

  // Two people watch a review together, so neither's boats are shown.
  await seedTwoPlayerGame(app, BATTLE_BOATS, ['Ann', 'Bo']);
  await player.press('Back', 'Menu', 'Statistics');
  await app.page.getByRole('cell', { name: 'Ann v Bo' }).click();
  await player.press('Full analysis');
  for (const name of ["Ann's Fleet", "Bo's Fleet"])
    await expect(
      app.page.getByRole('grid', { name }).getByRole('gridcell', { name: 'unknown' }),
    ).toHaveCount(64);
});

test('between two players every figure has its owner, and the widest names fit', async ({
  app,
  player,
}) => {
  const { page } = app;
  const names: [string, string] = ['W'.repeat(24), 'M'.repeat(24)];
  // Two corners: A1 holds a ship, and F6 does not.
  await seedTwoPlayerGame(app, POND, names, ['A1', 'F6']);
  await player.press('Statistics', 'Review');
  await expect(region(page, 'Why')).toContainText('It was a lucky hit.');
  await region(page, 'Lesson').getByRole('button', { name: names[1] }).click();
  await expect(region(page, 'Why')).toContainText(`${names[1]} fired at F6: miss. Mistake`);
  await expect(player.button('Copy challenge')).toHaveCount(0);
  // Polled, since the layout follows the window's size a frame later.
  const spilling = () =>
    page
      .locator('header, main, .story, .panel, main button')
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => box.outerHTML.slice(0, 80)),
      );
  const expectToFit = async (): Promise<void> => {
    for (const size of [SMALL_PAGES[0], { width: 1366, height: 768 }]) {
      await page.setViewportSize(size);
      await expect.poll(spilling).toEqual([]);
    }
  };
  await expectToFit();
  await player.press('Full analysis');
  await expect(shotList(page).getByRole('button').last()).toHaveAccessibleName(
    `${names[1]}: shot 1, F6: miss. Mistake`,
  );
  await expectToFit();
});
