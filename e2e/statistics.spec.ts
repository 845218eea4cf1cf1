import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Level } from '../src/core/game/sides.ts';
import { RULE_SETS } from '../src/core/rules/rules.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { seedGame, seedResignation, seedShots } from './support/seed.ts';

interface Played {
  readonly rules: string;
  readonly opponent: string;
  readonly won: boolean;
  readonly hits: number;
  readonly misses: number;
  readonly hinted?: boolean;
}

const shotsOf = ({ hits, misses }: Played): number => hits + misses;

/** The figures that `games`, oldest first, should come to. */
function totals(games: readonly Played[]): Record<string, string> {
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
  const wins = games.filter(({ won }) => won);
  // The shot figures are for the latest game's rules alone.
  const alike = games.filter(({ rules }) => rules === games.at(-1).rules);
  const toWin = alike.filter(({ won }) => won).map(shotsOf);
  const results = games.map(({ won }) => (won ? 'W' : 'L')).join('');
  const streaks = results.split('L').map(({ length }) => length);
  return {
    'Games against the computer': `${games.length}`,
    Wins: `${wins.length}`,
    Losses: `${games.length - wins.length}`,
    'Win rate': percent(wins.length, games.length),
    'Current streak': `${streaks.at(-1)}`,
    'Best streak': `${Math.max(...streaks)}`,
    'Hit rate': percent(sum(alike.map(({ hits }) => hits)), sum(alike.map(shotsOf))),
    'Mean shots to win': toWin.length ? (sum(toWin) / toWin.length).toFixed(1) : '–',
    'Fewest shots to win': toWin.length ? `${Math.min(...toWin)}` : '–',
  };
}

const figures = (page: Page): Promise<Record<string, string>> =>
  page
    .getByRole('term')
    .evaluateAll((terms) =>
      Object.fromEntries(terms.map((t) => [t.textContent, t.nextElementSibling?.textContent])),
    );

const historyRows = (page: Page) =>
  page.getByRole('table', { name: 'Game history' }).locator('tbody tr');

async function expectRows(page: Page, games: readonly Played[]): Promise<void> {
  const rows = games.map((game) => {
    const result = (game.won ? 'Win' : 'Resigned') + (game.hinted ? ', assisted' : '');
    return new RegExp(`${game.rules}\\s+${game.opponent}\\s+${result}\\s+${shotsOf(game)}\\s`);
  });
  await expect(historyRows(page)).toHaveText(rows, { useInnerText: true });
}

async function expectCounted(page: Page, games: readonly Played[]): Promise<void> {
  await expectRows(page, games.toReversed());
  await expect.poll(() => figures(page)).toMatchObject(totals(games));
}

test('Statistics agrees with the games played, through filters, export and deletion @journey', async ({
  app,
  player,
}) => {
  await player.press('Statistics');
  await expect(player.heading('No finished games yet')).toBeVisible();

  const games: Played[] = [
    { rules: 'Battle Boats', opponent: 'Cadet', won: true, hits: 5, misses: 0 },
    { rules: 'Battle Boats', opponent: 'Captain', won: true, hits: 5, misses: 1, hinted: true },
    { rules: 'Classic', opponent: 'Cadet', won: false, hits: 1, misses: 1 },
    { rules: 'Battle Boats', opponent: 'Cadet', won: true, hits: 5, misses: 2 },
  ];
  const [first, hinted, lost, last] = games;
  await player.press('Menu', 'Settings');
  await app.page.getByRole('textbox', { name: 'Player name' }).fill('=1+1');
  await player.press('Done');
  for (const game of games) {
    const { enemy, setup } = await seedGame(
      app,
      RULE_SETS.find(({ name }) => name === game.rules),
      game.opponent.toLowerCase() as Level,
    );
    // Battle Boats has no Hint button, but its stored games may hold a hint.
    if (game.hinted)
      await app.page.evaluate(
        (id) => window.battleship.hint({ id, side: 0, revision: 0 }),
        setup.id,
      );
    await seedShots(
      app,
      ...enemy.water.slice(0, game.misses),
      ...enemy.shipCells.slice(0, game.hits),
    );
    if (!game.won) await seedResignation(app);
  }
  await seedGame(app);
  await app.relaunch();
  await player.press('Statistics');
  const { page } = app;

  await test.step('figures and charts', async () => {
    await expectCounted(page, games);
    const [{ ms }] = await app.database.query<{ ms: number }>(
      'SELECT sum(play_ms) AS ms FROM games WHERE finished',
    );
    const [, minutes = 0, seconds] = /(?:(\d+) min )?(\d+) s/.exec(
      (await figures(page))['Time played'],
    );
    expect(60 * Number(minutes) + Number(seconds)).toBe(Math.round(ms / 1000));
    await expect(
      page.getByRole('table', { name: 'Wins and losses' }).locator('tbody tr'),
    ).toHaveText(
      [
        'Battle Boats Cadet 2 0 100%',
        'Battle Boats Captain 1 0 100%',
        'Classic Cadet 0 1 0%',
        'All games 3 1 75%',
      ],
      { useInnerText: true },
    );
    // Only Classic has an accuracy, and it arrives without being asked for.
    await historyRows(page)
      .getByText(/^\d+%$/)
      .waitFor();
    await expect(historyRows(page).locator('td:nth-child(6)')).toHaveText([
      '–',
      /^\d+%$/,
      '–',
      '–',
    ]);

    const tooltip = page.getByRole('tooltip');
    await page.getByRole('slider', { name: 'Win rate and aim over time' }).focus();
    await expect(tooltip).toContainText('Win rate 75% over the last 4 games');
    await page.keyboard.press('ArrowLeft');
    await expect(tooltip).toContainText('Win rate 67% over the last 3 games');
    await page.getByRole('slider', { name: 'The spread of shots to win' }).focus();
    await expect(tooltip).toHaveText(/5 to 9 shots\s*3 wins/);
    const record = page.getByRole('slider', { name: 'The record against each opponent' });
    await record.click({ position: { x: 20, y: 20 } });
    await expect(tooltip).toHaveText(/Cadet\s*Won 2, lost 1/);
    await expect(page.getByText('your last 3 games of Battle Boats')).toHaveCount(2);
    await expectAccessible(page, 'Statistics');
  });

  const choose = (name: string, label: string) =>
    page.getByRole('combobox', { name }).selectOption({ label });

  await test.step('the shot figures of other rules', async () => {
    await choose('Shot figures for', 'Classic');
    await expect
      .poll(() => figures(page))
      .toMatchObject({
        'Games against the computer': '4',
        'Hit rate': '50%',
        'Fewest shots to win': '–',
      });
    await choose('Shot figures for', 'Battle Boats');
  });

  await test.step('filters', async () => {
    const assisted = page.getByRole('checkbox', { name: 'Include assisted games' });
    await assisted.uncheck();
    await expectCounted(page, [first, lost, last]);
    await choose('Opponent', 'Captain');
    await expect(page.getByText('No game matches these filters')).toBeVisible();
    await assisted.check();
    await expectCounted(page, [hinted]);
    await choose('Opponent', 'All opponents');
    await choose('Rules', 'Classic');
    await expectCounted(page, [lost]);
    await choose('Period', 'Last 7 days');
    await choose('Rules', 'Battle Boats');
    await expectCounted(page, [first, hinted, last]);
  });

  await test.step('sorting and export', async () => {
    await player.press('Shots');
    await expectRows(page, [first, hinted, last]);
    const file = join(app.userData, 'history.csv');
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, file);
    await player.press('Export');
    await page.keyboard.press('Escape');
    await expect(player.button('Export CSV')).toBeHidden();
    await player.press('Export', 'Export CSV');
    await expect(page.getByText(`Saved 3 games to ${file}`)).toBeVisible();
    const lines = (await readFile(file, 'utf8')).split('\r\n');
    expect(lines).toEqual([
      expect.stringMatching(/^\uFEFFDate,Player,/),
      expect.stringContaining(",'=1+1,Battle Boats,Cadet,Win,No,5,5,,"),
      expect.stringContaining(",'=1+1,Battle Boats,Captain,Win,Yes,6,5,,"),
      expect.stringContaining(",'=1+1,Battle Boats,Cadet,Win,No,7,5,,"),
      '',
    ]);
    await player.press('Shots');
    await expectRows(page, [last, hinted, first]);
    await player.press('Date');
    await choose('Rules', 'All rules');
    await expect(page.getByText('Saved 3 games')).toBeHidden();
    await expectRows(page, games.toReversed());
  });

  await test.step('deleting and clearing', async () => {
    const deleteLoss = historyRows(page).nth(1).getByRole('button', { name: 'Delete' });
    await deleteLoss.click();
    await expect(page.getByRole('dialog')).toContainText('This is Classic against Cadet');
    await player.confirm('Cancel');
    expect(await app.database.games()).toHaveLength(5);
    await deleteLoss.click();
    await player.confirm('Delete');
    await expectCounted(page, [first, hinted, last]);
    await expect(deleteLoss).toBeFocused();

    await player.press('Clear history');
    await expect(page.getByRole('dialog')).toContainText('Admiral keeps what it knew');
    await player.confirm('Clear history');
    await expect(player.heading('No finished games yet')).toBeVisible();
    expect(await app.database.games()).toMatchObject([{ finished: false }]);
  });
});
