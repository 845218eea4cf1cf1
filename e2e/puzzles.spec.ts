import { dailyPuzzleOf } from '../src/core/puzzles/daily.ts';
import { makePuzzle } from '../src/core/puzzles/make.ts';
import { findSolutions } from '../src/core/puzzles/search.ts';
import { copiedBy } from './support/clipboard.ts';
import { expect, test } from './support/fixtures.ts';
import { Board } from './support/player.ts';
import { chooseFromMenu } from './support/window.ts';

const NUMBERS = '3,2,2,1,1,1 4,0,3,2,0,1 3,1,2,1,1,2';

/** Its ships cannot all fit, and the search takes an age to learn that. */
const ENDLESS = [
  ['3', 21],
  ['?', 12],
  ['?', 12],
  ['.', 144],
]
  .map(([symbol, times]) =>
    Array(times)
      .fill(symbol)
      .join(symbol === '.' ? '' : ','),
  )
  .join(' ');

test('a puzzle is copied in, mended and played, and nothing typed is lost on the way', async ({
  app,
  player,
}) => {
  const { page } = app;
  const text = page.getByRole('textbox', { name: 'Puzzle as text' });
  const number = (line: string) => page.getByLabel(`Number for ${line}`, { exact: true });
  const board = new Board(page.getByRole('grid', { name: 'Puzzle' }));
  await player.press('Puzzles', 'Enter a puzzle');

  await test.step('long work is cancelled by its button, and by leaving', async () => {
    await text.fill(ENDLESS);
    await player.button('Play puzzle').dblclick();
    await expect(page.getByRole('progressbar', { name: 'Looking for solutions' })).toBeVisible();
    await page.evaluate(
      () => new Promise((done) => window.battleship.on('puzzleSearchProgress', done)),
    );
    await expect(page.getByRole('progressbar')).not.toHaveAttribute('value');
    await player.confirm('Cancel');
    await expect(player.button('Play puzzle')).toBeFocused();
    await player.press('Play puzzle');
    await chooseFromMenu(app, 'New game');
    await player.press('Menu', 'Puzzles', 'Enter a puzzle');
    await expect(text).toHaveValue(ENDLESS);
    await player.press('Clear');
    await player.confirm('Clear');
    await player.press('Usual fleet');
  });

  await test.step('numbers are typed in a run, and what is wrong is named', async () => {
    for (const side of ['Width', 'Height']) await page.getByLabel(side).selectOption('6');
    await number('row A').click();
    await page.keyboard.type('47３?, 0\t1312112');
    await expect(text).toHaveValue(/^3,2,2,1,1,1 4,7,3,\?,0,1 3,1,2,1,1,2 /);
    await expect(player.alert).toHaveText('Row B has the number 7, but room for only 6.');
    await player.press('Play puzzle');
    await expect(number('row B')).toBeFocused();
    await page.keyboard.type('031');
    await expect(player.text('Rows: 9 of 10')).toBeVisible();
    await expect(player.alert).toHaveText('');
    await player.press('Play puzzle');
    await expect(player.alert).toContainText('The rows’ numbers add up to 9');
    await number('row D').fill('2');
  });

  await test.step('several solutions are shown, and none is said', async () => {
    await player.press('Play puzzle');
    await expect(player.heading('This puzzle has more than one solution')).toBeFocused();
    await expect(page.getByRole('figure')).toContainText([/1 has ships at [A-F]\d/, /2 has ships/]);
    await page.keyboard.press('Escape');
    await player.radio('left end').check();
    await board.cell('C6').click();
    await player.press('Play puzzle');
    await expect(player.alert).toContainText('has no solution');
    await board.cell('C6').click();
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('3');
    for (const key of ['PageUp', 'Home', 'ArrowRight', '#']) await page.keyboard.press(key);
  });

  const whole = `${NUMBERS} .#..../....../....<./....../....../......`;
  await test.step('a smaller grid, unreadable text and a fresh page lose nothing', async () => {
    for (const width of ['5', '6']) await page.getByLabel('Width').selectOption(width);
    await expect(text).toHaveValue(whole);
    await text.press('Control+End');
    await page.keyboard.type('?');
    await expect(text).toHaveAccessibleDescription('No puzzle’s grid holds “?”.');
    await number('row A').fill('4');
    await page.evaluate(() => history.replaceState(null, '', '#'));
    await page.reload();
    await player.press('Puzzles', 'Enter a puzzle');
    await player.press('Play puzzle');
    await expect(text).toBeFocused();
    await expect(text).toHaveValue(`${whole}?`);
    await player.press('Use the grid');
    expect(await copiedBy(app, player, 'Copy as text')).toBe(whole);
  });

  await player.press('Play puzzle');
  await expect(player.button('Hint')).toBeVisible();
  const kept = await page.evaluate(() => window.battleship.readSettings());
  expect(kept.value.puzzleEntry).toBeNull();
  await player.press('Puzzles', 'Menu', 'Resume');
  await expect(page.getByRole('article')).toContainText('Entered puzzle');
  await player.press('Continue');
  await expect(board.cell('C5')).toHaveAccessibleName(/left end/);
  await player.press('Puzzles', 'Menu', 'Resume', 'Delete');
  await player.confirm('Delete');
  await expect(player.heading('No unfinished games')).toBeVisible();
});

test('the chosen kind starts and is remembered, and the daily puzzle shows wherever it counts', async ({
  app,
  player,
}) => {
  const { page } = app;
  const board = new Board(page.getByRole('grid', { name: 'Puzzle' }));
  await player.press('Puzzles');
  await expect(player.text('A tiny puzzle shows you how')).toBeVisible();
  await player.press('Learn the rules');
  await expect(board.grid.getByRole('gridcell')).toHaveCount(25);
  await player.press('Puzzles');
  for (const name of ['8×8', 'Medium']) await player.radio(name).check();
  await player.press('Start puzzle');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('8×8 · Medium');

  await player.press('Puzzles', 'Daily puzzle');
  await board.grid.waitFor();
  const { id, date } = await page.evaluate(async () => {
    return (await window.battleship.startDailyPuzzle()).value;
  });
  const { size, grade, seed } = dailyPuzzleOf(date);
  const [solution] = findSolutions(makePuzzle(size, grade, seed));
  const ship = [...solution.keys()].filter((cell) => solution[cell] !== 'water');
  const move = { kind: 'mark', ship, water: [], blank: [], joins: false };
  await page.evaluate((request) => window.battleship.markPuzzle(request), {
    id,
    revision: 0,
    move,
  });

  await page.reload();
  await expect(player.text('New best time')).toBeVisible();

  await player.press('Puzzles', 'Menu', 'Daily challenge');
  const shared = await copiedBy(app, player, 'Copy the puzzle’s result');
  expect(shared).toMatch(new RegExp(`${size}×${size}.*no hints.*Streak: 1 day`, 's'));
  await player.press('Menu', 'Statistics');
  const bests = page.getByRole('table', { name: 'Best times without hints' });
  await expect(bests.getByRole('row', { name: `${size}×${size}` })).toContainText(
    /\d s\s*1 solved/,
  );
  await expect(page.getByRole('table', { name: 'Latest solves' })).toContainText('Daily puzzle');
  await player.press('Menu');
  await page.getByRole('button', { name: /^Today’s puzzle Solved in .* 1 day so far$/ }).click();
  for (const name of ['8×8', 'Medium']) await expect(player.radio(name)).toBeChecked();
  await expect(player.button('Learn the rules')).toBeVisible();
  await expect(player.text('A tiny puzzle shows you how')).toBeHidden();

  await player.press('Menu', 'Statistics', 'Clear history');
  await player.confirm('Clear history');
  await expect(player.heading('No finished games yet')).toBeVisible();
});
