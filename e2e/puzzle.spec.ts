import type { Page } from '@playwright/test';
import { listen } from './support/announcements.ts';
import { copiedBy } from './support/clipboard.ts';
import { centreOf, fingerOn } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';

/** Wider than it is high. Its ships are A1–A3, B5–C5 and E5. */
const WIDE = '3,2,1 3,1,1,0,1 1,1,1,0,3,0,0 .#...../......./......./......./.......';

function puzzleOn(page: Page) {
  const grid = page.getByRole('grid', { name: 'Puzzle' });
  const cell = (name: string) => grid.locator(`[aria-label^="${name},"]`);
  const marks = () =>
    grid
      .getByRole('row')
      .evaluateAll((rows) =>
        rows
          .map((row) =>
            [...row.children]
              .map(({ ariaLabel }) => ({ blank: '.', water: '~' })[ariaLabel.split(', ')[1]] ?? 'x')
              .join(''),
          )
          .join('/'),
      );
  return {
    cell,
    number: (line: string) => page.getByRole('button', { name: new RegExp(`^${line} `) }),
    why: page.getByRole('region', { name: 'Why' }),
    expectMarks: (expected: string) => expect.poll(marks).toBe(expected),
    async keys(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** In one jump, as a fast hand does it. */
    async drag(from: string, to: string) {
      await cell(from).hover();
      await page.mouse.down();
      await cell(to).hover();
      await page.mouse.up();
    },
  };
}

test('the tutorial follows the marks, and leads to a puzzle that a finger can play @journey', async ({
  app,
  player,
}) => {
  const { page } = app;
  const { cell, number, drag } = puzzleOn(page);
  const says = (text: string) => expect(page.getByRole('main')).toContainText(text);
  await player.press('Puzzles', 'Learn the rules');
  await says('Row D has none');
  await number('Row D').click();
  await cell('A1').click();
  await says('Press A1 once more');
  await cell('A1').click();
  await cell('A3').dblclick();
  await says('Ships never touch');
  await cell('C2').click({ button: 'right' });
  await says('C2 is marked as a ship, but no ship lies there.');
  await player.press('Undo');
  await drag('B1', 'B4');
  // The pointer leaves, and takes the cursor with it. The first key brings that back.
  await cell('A4').click({ clickCount: 3 });
  await player.button('Undo').hover();
  for (const key of ['w', 'w']) await page.keyboard.press(key);
  await expect(cell('A4')).toHaveAccessibleName(/^A4, water/);
  await expect(page.getByRole('img', { name: /^Left to find: 1 ship of 2 cells/ })).toBeVisible();
  for (const line of ['Row A', 'Column 1', 'Column 2', 'Column 3', 'Column 4'])
    await number(line).click();
  await says('So B5 is part of a ship.');
  for (const name of ['B5', 'C5', 'E5']) await cell(name).click({ button: 'right' });
  await expect(player.heading('Solved')).toBeFocused();
  await player.press('Try a real puzzle');
  await expect(player.heading('6×6 · Easy')).toBeVisible();

  const finger = await fingerOn(page);
  const row = page.getByRole('row').filter({ hasNot: page.locator('[aria-label*="given"]') });
  const cells = row.first().getByRole('gridcell');
  const water = row.first().getByRole('gridcell', { name: 'water' });
  await finger.down(await centreOf(cells.first()));
  await finger.move(await centreOf(cells.last()));
  await finger.up();
  await expect(water).toHaveCount(6);
  await finger.tap(cells.nth(2));
  await expect(cells.nth(2)).toHaveAccessibleName(/ship/);
  await finger.tap(player.button('Undo'));
  await expect(water).toHaveCount(6);
  await finger.tap(player.button('Undo'));
  await expect(water).toHaveCount(0);

  // A busy page gets both touches of a double tap before either click.
  const point = await centreOf(cells.first());
  const busy = page.evaluate(() => {
    for (const end = Date.now() + 500; Date.now() < end;);
  });
  await Promise.all([busy, finger.down(point), finger.up(), finger.down(point), finger.up()]);
  await finger.tap(cells.last());
  await expect(cells.last()).toHaveAccessibleName(/water/);
  await expect(cells.first()).toHaveAccessibleName(/ship/);
});

test('a puzzle is played by keys and hints, and keeps its marks and its time', async ({
  app,
  player,
}) => {
  const enter = () => app.page.evaluate((text) => window.battleship.enterPuzzle({ text }), WIDE);
  const { id } = (await enter()).value.saved;
  // The address is all that a page has after a crash.
  async function reopen() {
    await app.page.evaluate((hash) => history.replaceState(null, '', hash), `#puzzle/${id}`);
    await app.page.reload();
    await expect(puzzleOn(app.page).cell('A1')).toBeFocused();
    return puzzleOn(app.page);
  }
  const { page } = app;
  const { cell, keys, expectMarks, why } = await reopen();
  const heard = await listen(page);
  const MARKED = 'xxx~~~~/~~~~.../......./......./.......';

  await test.step('the keyboard marks, paints, fills and undoes', async () => {
    await keys('Space', 'Enter', 'ArrowRight', 'w', 'ArrowRight', 's', 'r', 'Home', 'ArrowDown');
    await page.keyboard.down('Shift');
    await keys('ArrowRight', 'ArrowRight', 'ArrowRight');
    await page.keyboard.up('Shift');
    await expectMarks(MARKED);
    await expect(cell('A2')).toHaveAccessibleName('A2, middle of a ship, given');
    await expect.poll(heard).toContain('Finished: 1 ship of 3 cells.');
    await keys('ControlOrMeta+z');
    await expectMarks('xxx~~~~/......./......./......./.......');
    await keys('y');
    await player.press('Start again');
    await expectMarks('.x...../......./......./......./.......');
    await keys('u');
    await expectMarks(MARKED);
  });

  await test.step('a held key marks once, and a broken rule is shown and told', async () => {
    await cell('B4').hover();
    await cell('B4').focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await expect(cell('B4')).toHaveAccessibleName(/ship, breaks a rule$/);
    await keys('l', 'f');
    await expect.poll(heard).toContain('Row B has its 1, with 3 blank. Column 4 has too many');
    await expect.poll(heard).toContain('1 ship of 1 cell. Ships touch at a corner, at A3.');
  });

  await test.step('a hint points at the mistake, explains it and clears it', async () => {
    await player.press('Hint');
    await expect(why).toContainText('row B');
    await player.press('Hint');
    await expect(why).toContainText('B4');
    await player.press('Hint');
    await expect(cell('B4')).toHaveAccessibleName('B4, blank');
    await cell('B4').click();
    await expect(why).toBeHidden();
  });

  await test.step('a mark that is refused is not shown', async () => {
    // A move that the page has not seen makes its next one stale.
    await page.evaluate(async (id) => {
      const revision = (await window.battleship.openPuzzle({ id })).value.moves.length;
      await window.battleship.markPuzzle({ id, revision, move: { kind: 'redo' } });
    }, id);
    await cell('E1').click({ delay: 200 });
    await expect(page.getByRole('main').getByRole('alert')).toContainText('not saved');
    await expectMarks(MARKED);
  });

  await test.step('the clock stops under a dialog and outside the window', async () => {
    const clock = page.locator('[role=timer]');
    await keys('?');
    await expect(page.getByRole('dialog')).toContainText('Fill the row with water');
    await expect(clock).toHaveClass(/soft/);
    const [stopped] = (await page.evaluate(() => window.battleship.unfinishedPuzzles())).value;
    await page.evaluate(() => dispatchEvent(new FocusEvent('blur')));
    await player.confirm('Done');
    expect(await copiedBy(app, player, 'Copy puzzle as text')).toBe(WIDE);
    const later = await page.evaluate((id) => window.battleship.openPuzzle({ id }), id);
    expect(later.value.playMs).toBe(stopped.playMs);
    await page.evaluate(() => dispatchEvent(new FocusEvent('focus')));
    await expect(clock).not.toHaveClass(/soft/);
    await expect(clock).not.toHaveText(await clock.textContent());
    await player.press('Hide the clock');
    await expect(clock).toBeHidden();
  });

  await app.relaunch();
  const again = await reopen();
  await again.expectMarks(MARKED);
  await expect(player.button('Show the clock')).toBeVisible();
  await expect(player.button('Undo')).toHaveAttribute('aria-disabled', 'false');
  for (const name of ['B5', 'C5', 'E5']) await again.cell(name).dblclick();
  await expect(player.heading('Solved')).toBeFocused();
  await expect(app.page.getByRole('listitem')).toHaveText('With 1 hint');
  await expect(player.text('New best time')).toBeHidden();
  await again.expectMarks('xxx~~~~/~~~~x~~/~~~~x~~/~~~~~~~/~~~~x~~');
});
