// Usage: npm run test:kill -- [--count 200] [--seed 1]
import { App } from '../e2e/support/app.ts';
import { killRepeatedly } from '../e2e/support/kill.ts';
import { main } from './lib/process.mjs';
import { parseSeededRun } from './lib/seeded-run.mjs';

await main(async (args) => {
  const [count, seed] = parseSeededRun(args, 'count', 200);

  const app = await App.create();
  try {
    const tally = await killRepeatedly(app, count, seed, ({ kills }) => {
      if (kills % 10 === 0) console.log(`${kills} of ${count}`);
    });
    console.log(
      `${tally.kills} kills, and nothing lost. ${tally.shotsChecked} shown shots checked, ` +
        `${tally.finishedGames} games finished, ${tally.savedNotShown} kills between a save and its sighting.`,
    );
  } finally {
    await app.dispose();
  }
});
