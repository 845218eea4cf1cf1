import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot } from '../scripts/lib/process.mjs';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

const SAMPLE = join(projectRoot, 'src/main/transfer/samples/version-2.json');

test('finished games between two computers are counted, marked and reviewed', async ({
  app,
  player,
}, testInfo) => {
  test.slow();
  const { page } = app;
  const file = testInfo.outputPath('remote.json');
  const sample = JSON.parse(await readFile(SAMPLE, 'utf8')) as { games: object[] };
  const games = sample.games.filter((game) => 'answers' in game);
  await writeFile(file, JSON.stringify({ ...sample, games, drills: [] }));
  await app.electron.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
  }, file);
  await player.press('Statistics', 'Import games', 'These are mine');
  await expect(page.getByRole('dialog', { name: 'Imported 3 games' })).toBeVisible({
    timeout: 30_000,
  });
  await player.confirm('Done');

  await expect(page.getByRole('list', { name: 'Head to head' })).toHaveText(
    /^Zoë 1–1\s+Sam On two computers\s+1 of these games is not verified$/,
  );
  const rows = page.getByRole('table', { name: 'Game history' }).locator('tbody tr');
  await expect(rows).toHaveText([
    /Sam\s*Disputed/,
    /Sam\s*Win\s*Not verified/,
    /Sammy\s*Loss\s*\d/,
  ]);
  await expectAccessible(page, 'Statistics');

  for (const [row, mark, ending] of [
    [0, 'Disputed', 'No win or loss'],
    [1, 'Not verified', 'Sam’s fleet has not arrived'],
  ] as const) {
    await rows.nth(row).getByRole('button', { name: 'Review' }).click();
    await expect(player.heading('Review: Classic against Sam')).toBeVisible();
    await expect(page.getByText(mark, { exact: true })).toBeVisible();
    await expect(page.getByRole('button', { name: /challenge/i })).toHaveCount(0);
    await player.openFullAnalysis();
    await expect(page.getByText('hunting this fleet')).toBeVisible({ timeout: 60_000 });
    await page.keyboard.press('End');
    await expect(page.getByText(ending)).toBeVisible();
    await player.press('Back');
  }
});
