import type { Locator, Page } from '@playwright/test';
import { BATTLE_BOATS, CLASSIC } from '../src/core/rules/rules.ts';
import { expectAccessible } from './support/axe.ts';
import type { RecordedSide } from './support/database.ts';
import { expect, test } from './support/fixtures.ts';
import { seedTwoPlayerGame } from './support/seed.ts';
import { expectInSight, SMALL_PAGES } from './support/sight.ts';

const region = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });
const shotList = (page: Page): Locator => page.getByRole('list', { name: 'Shots' });
const drawing = (page: Page): Locator => page.locator('[data-reason]');

test('a review opens on its lesson, and walks through the mistakes with their reasons @journey', async ({
  app,
  player,
}) => {
  const { page } = app;
  // Ann hits at E3, wanders off to J10 and A10, and comes back to E2.
  const shots = ['E3', 'F6', 'J10', 'F7', 'A10', 'F8', 'E2', 'F9'];
  await seedTwoPlayerGame(app, CLASSIC, ['Ann', 'Bo'], shots);
  await player.press('Statistics');
  await page.getByRole('cell', { name: 'Ann v Bo' }).click();
  const [lesson, why] = [region(page, 'Lesson'), region(page, 'Why')];
  const current = shotList(page).locator('[aria-current]');

  await expect(lesson).toContainText('Leaving damaged ships');
  await expect(lesson).toContainText('twice');
  await expect(shotList(page).getByRole('listitem')).toHaveCount(8);

  await test.step('by keyboard, from where the focus starts, and round again', async () => {
    for (let tabs = 0; tabs < 3; tabs++) await page.keyboard.press('Tab');
    await expect(player.button('Next mistake')).toBeFocused();
    for (const cell of ['J10', 'A10', 'J10']) {
      await page.keyboard.press('Enter');
      await expect(why).toContainText(`Ann fired at ${cell}: miss. Blunder`);
      await expect(why).toContainText('E3');
      await expect(drawing(page)).toHaveAttribute('data-reason', 'damaged-ship');
      await expect(current).toContainText(cell);
    }
  });

  await test.step('the boards, the lesson and the reason are in sight together', async () => {
    for (const size of [
      ...SMALL_PAGES,
      { width: 1366, height: 768 },
      { width: 1920, height: 1080 },
    ]) {
      await page.setViewportSize(size);
      const grids = await page.getByRole('grid').all();
      for (const part of [...grids, lesson, why, player.button('Try again'), player.button('Play')])
        await expectInSight(part, `${size.width}×${size.height}`);
    }
  });

  await test.step('the list keeps to one side’s shots, and four shots make no chart', async () => {
    await current.press('ArrowDown');
    await expect(current).toHaveAccessibleName('Ann: shot 3, A10: miss. Blunder');
    await expect(current).toBeFocused();
    await expect(region(page, 'Who was winning')).toContainText('too few shots to judge skill');
    await page.keyboard.press('Home');
    await expect(why).toContainText('Ann fired at E3: hit.');
    await page.keyboard.press('ArrowRight');
    await expect(why).toContainText('Bo fired at F6: miss.');
  });
});

test('a game is replayed and graded, and a mistake can be tried again', async ({ app, player }) => {
  test.slow();
  const { page } = app;
  // Walling a corner in makes a shot at it hopeless. A rare fleet leaves no corner clear.
  const corners = ['A2 B1 A1', 'A9 B10 A10', 'I1 J2 J1', 'I10 J9 J10'].map((names) =>
    names.split(' '),
  );
  const deal = async (): Promise<{ enemy: RecordedSide; aims: string[] }> => {
    const { enemy } = await player.newGame({ rules: 'Classic', opponent: 'Cadet' });
    const aims = corners.find((cells) => cells.every((cell) => enemy.water.includes(cell)));
    return aims ? { enemy, aims } : player.press('Menu').then(deal);
  };
  const { enemy, aims } = await deal();
  await player.fire(...aims);
  await player.resign();
  const {
    player: own,
    enemy: { shots: replies },
  } = await app.database.latestGame();
  await player.press('Review');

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
  const record = () =>
    app.database.query(
      'SELECT * FROM games JOIN results ON id = game_id JOIN reviews USING (game_id)',
    );

  await test.step('each side’s map', async () => {
    await expectAt(0);
    await expect(page.getByText('Likeliest: E5, 21%.')).toBeVisible();
    await expect(player.enemyBoard.cell('A1')).toHaveAccessibleName('A1, unknown, 8%');
    await player.press('Next shot');
    await expectAt(1);
    // One's own ships stay in sight under the enemy's odds.
    await expect(player.ownBoard.cell('A1')).toHaveAccessibleName(/, 8%$/);
    const labels = await player.ownBoard.labels();
    expect(labels.filter((label) => !/, \d+%$/.test(label))).toEqual([]);
    await expect(player.ownBoard.cell(own.shipCells[0])).toHaveAccessibleName(/Aircraft Carrier/);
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
    await player.press('Play');
    await expectAt(6);
    await expect(player.button('Play')).toBeVisible();
    await expect(player.enemyBoard.cell(enemy.shipCells[2])).toHaveAccessibleName(
      /Aircraft Carrier/,
    );
  });

  await test.step('the wheel', async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await player.enemyBoard.cell('E5').hover();
    await page.mouse.wheel(0, -120);
    await expectAt(5);
    for (const delta of [-20, -20, -20]) await page.mouse.wheel(0, delta);
    await expectAt(4);
    await page.keyboard.down('Control');
    for (const delta of [120, -120, 120]) await page.mouse.wheel(0, delta);
    await page.keyboard.up('Control');
    await page.setViewportSize({ width: 960, height: 480 });
    const table = page.getByRole('table', { name: 'Skill and luck' });
    await table.hover();
    const top = (await table.boundingBox()).y;
    await page.mouse.wheel(0, 120);
    await expect.poll(async () => (await table.boundingBox()).y).toBeLessThan(top);
    await expectAt(4);
  });

  await test.step('a blunder, tried again', async () => {
    const before = await record();
    await player.press('First shot');
    await shotList(page)
      .getByRole('button', { name: `Your shot 3, ${aims[2]}: miss. Blunder` })
      .click();
    await expectAt(4);
    await expect(said).toContainText(`No ship could fit at ${aims[2]}.`);
    await expect(drawing(page)).toHaveAttribute('data-reason', 'no-room');
    const [, best] = /Likeliest: (\w+),/.exec(await page.getByText('Likeliest:').innerText());
    await expect(said).toContainText(`${best} had a`);
    await expectAccessible(page, 'Review');

    await player.press('Try again');
    // The list names the cells of other shots, one of which may be the same.
    await expect(said).not.toContainText(best);
    await expect(page.getByText('Likeliest:')).toHaveCount(0);
    await expect(drawing(page)).toHaveCount(0);
    await expect(player.enemyBoard.cell(best)).toHaveAccessibleName(`${best}, unknown`);
    await expectAccessible(page, 'Try again');
    await player.enemyBoard.cell(aims[0]).click();
    await expect(page.getByText(`You already fired at ${aims[0]}`)).toBeVisible();
    await player.enemyBoard.cell(aims[2]).click();
    await expect(region(page, 'Why')).toContainText(`This time: ${aims[2]}. Blunder`);
    await expect(drawing(page)).toHaveAttribute('data-reason', 'no-room');
    await player.enemyBoard.cell(best).press('Enter');
    await expect(said).toContainText(`This time: ${best}. Best`);
    await expect(drawing(page)).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expectAt(4);

    await player.button('Try again').dblclick({ delay: 60 });
    await expect(said).toContainText('Where would you fire?');
    await expect(said).toContainText('Lengths still afloat: 5, 4, 3, 3, and 2.');
    await page.keyboard.type(`${best.toLowerCase()}\n`);
    await expect(said).toContainText(`This time: ${best}. Best`);
    await player.enemyBoard.cell(aims[0]).click();
    await expect(said).toContainText('You already fired');
    await page.keyboard.press('Escape');
    await expectAt(4);
    await expect(page.getByText('You already fired')).toHaveCount(0);
    await page.keyboard.press('ArrowRight');
    await expectAt(5);
    await page.keyboard.press('ArrowLeft');
    await player.press('Try again');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Space');
    await expectAt(6);
    expect(before).toHaveLength(1);
    expect(await record()).toEqual(before);
  });

  await test.step('the same review from the history', async () => {
    const yours = page.getByRole('row', { name: /^You/ }).getByRole('cell');
    const [accuracy, luck] = await yours.allTextContents();
    // Two misses at about 11% and one at nothing.
    expect(luck).toBe('-0.2');
    await player.press('Back', 'Menu', 'Statistics');
    const row = page.getByRole('table', { name: 'Game history' }).getByRole('row').last();
    await row.getByRole('cell', { name: accuracy, exact: true }).click();
    await expectAt(0);
    await expect(yours).toHaveText([accuracy, luck]);
    // The real clipboard is shared with other tests.
    await app.electron.evaluate(({ clipboard }) => void (clipboard.writeText = async () => {}));
    await player.press('Copy challenge');
    await expect(page.getByText(/\w{4}-\w{4}-\w{4}-\w{4}/).first()).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(player.heading('Statistics')).toBeVisible();
  });
});

test('Battle Boats is pure chance, and its boats stay hidden', async ({ app, player }) => {
  const { enemy, player: own } = await player.newGame({ rules: 'Battle Boats' });
  await player.fire(enemy.water[0]);
  await player.resign();
  await player.press('Review');
  await player.button('Play').waitFor();
  const main = app.page.getByRole('main');
  await expect(main).toContainText('This game is pure chance');
  await expect(main).toContainText('Every cell is equally likely: 8%.');
  await expect(main).not.toContainText(/Best|Good|Inaccuracy|Mistake|Blunder/);
  await expect(region(app.page, 'Lesson')).toContainText('luck');
  await expect(player.button('Next mistake')).toHaveCount(0);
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
  // Two corners: A1 holds a ship, and J10 does not.
  await seedTwoPlayerGame(app, CLASSIC, names, ['A1', 'J10']);
  await player.press('Statistics');
  await page
    .getByRole('table', { name: 'Game history' })
    .getByRole('row')
    .last()
    .getByRole('cell')
    .nth(1)
    .click();

  await expect(page.getByRole('main').getByRole('status')).toContainText('It was a lucky hit.');
  await expect(shotList(page).getByRole('button').last()).toHaveAccessibleName(
    `${names[1]}: shot 1, J10: miss. Mistake`,
  );
  await region(page, 'Lesson').getByRole('button', { name: names[1] }).click();
  await player.press('Next mistake');
  await expect(region(page, 'Why')).toContainText(`${names[1]} fired at J10: miss. Mistake`);
  await expect(player.button('Copy challenge')).toHaveCount(0);
  // Polled, since the layout follows the window's size a frame later.
  const spilling = () =>
    page
      .locator('header, main, .panel, .panel button')
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => box.outerHTML.slice(0, 80)),
      );
  for (const size of [
    { width: 960, height: 480 },
    { width: 1366, height: 768 },
  ]) {
    await page.setViewportSize(size);
    await expect.poll(spilling).toEqual([]);
  }
});
