import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { speak } from '../support/languages.ts';
import { check } from '../support/monkey-checks.ts';
import { runMonkey } from '../support/monkey.ts';

// The monkey can reach Create invitation.
test.use({ isolated: true });

test('random use throws nothing, keeps the focus and agrees with the database', async ({ app }) => {
  // How soon it comes to an ending and a review is a matter of chance.
  test.slow();
  await runMonkey(app, 1, ({ steps, ending, review }) => steps >= 200 && ending > 0 && review > 0);
});

test('each of the monkey’s checks can fail', async ({ app, player }) => {
  const { page } = app;
  const { enemy } = await player.newGame({ rules: 'Classic' });
  const [miss, untried] = enemy.water;
  await player.fire(miss);
  // Another language is no fault.
  await speak(page, 'de');
  await check(app);

  async function expectCaught(part: Locator, field: string, lie: string, fault: RegExp) {
    const element = await part.elementHandle();
    const swap = (value: string) =>
      element.evaluate(
        (it, [field, value]) => {
          const before = it[field];
          it[field] = value;
          return before;
        },
        [field, value],
      );
    const truth = await swap(lie);
    await expect(check(app, 0)).rejects.toThrow(fault);
    await swap(truth);
    await check(app);
  }
  for (const [cell, lie] of [
    [miss, 'hit'],
    [miss, 'unknown'],
    [untried, 'miss'],
    [untried, 'Submarine'],
  ])
    await expectCaught(player.enemyBoard.cell(cell), 'ariaLabel', `${cell}, ${lie}`, /A board/);
  await expectCaught(player.log.first(), 'textContent', '', /The log has/);
  await expectCaught(page.locator('h1'), 'textContent', 'Victory', /The ending is shown/);

  await player.target.blur();
  await expect(check(app, 0)).rejects.toThrow('The focus is lost');
  await player.target.focus();

  const log = join(app.userData, 'battleship.log');
  await writeFile(log, 'An error in the main process');
  await expect(check(app, 0)).rejects.toThrow('An error in the main process');
  await rm(log);

  await player.press('Menu', 'Puzzles', 'Start puzzle');
  const blank = page.getByRole('gridcell', { name: 'blank' }).first();
  await expectCaught(blank, 'ariaLabel', 'A1, water', /A puzzle disagrees/);

  await page.evaluate(() =>
    addEventListener('keydown', () => {
      throw new Error('A planted fault');
    }),
  );
  await expect(runMonkey(app, 7, ({ steps }) => steps >= 50)).rejects.toThrow(
    /^Seed 7: .*A planted fault.*Step 1, on “.+”: \w+/s,
  );
  await app.quit();
  app.problems.length = 0;
});
