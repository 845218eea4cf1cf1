/* global window */
import { Player } from '../../e2e/support/player.ts';
import { spread } from '../app/figures.mjs';
import { longestFreeze } from './freeze.ts';
import { createProfile } from './seed.ts';

async function clear(app) {
  const player = new Player(app);
  await app.launch();
  await player.press('Statistics', 'Clear history');
  const freezes = await longestFreeze(app, async () => {
    await player.confirm('Clear history');
    await app.page.locator('.empty').waitFor({ timeout: 600_000 });
    // The next write would pay for anything that the clearing left undone.
    await app.page.evaluate(() => window.battleship.changeSettings({ volume: 1 }));
  });
  if (app.problems.length > 0) throw new Error(app.problems.join('\n'));
  return freezes;
}

export async function benchClearing(pool, rounds, games = 100_000) {
  const samples = [];
  for (let round = 0; round < rounds; round++) {
    const app = await createProfile(pool, games);
    samples.push(await clear(app).finally(() => app.dispose()));
  }
  for (const place of ['page', 'main']) {
    const longest = spread(
      samples.map((sample) => sample[place]),
      'ms',
    );
    console.log(`Longest freeze, ${place}, clearing ${games} games: ${longest} (target 100 ms)`);
  }
}
