import type { App } from '../../e2e/support/app.ts';
import { Player } from '../../e2e/support/player.ts';
import { spread } from '../app/figures.mjs';
import { longestFreeze, type Freezes } from './freeze.ts';
import { createProfile, type Pool } from './seed.ts';

async function clear(app: App): Promise<Freezes> {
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

export async function benchClearing(pool: Pool, rounds: number, games = 100_000): Promise<void> {
  const samples = [];
  for (let round = 0; round < rounds; round++) {
    const app = await createProfile(pool, games);
    samples.push(await clear(app).finally(() => app.dispose()));
  }
  for (const place of ['page', 'main'] as const) {
    const longest = spread(
      samples.map((sample) => sample[place]),
      'ms',
    );
    console.log(`Longest freeze, ${place}, clearing ${games} games: ${longest} (target 100 ms)`);
  }
}
