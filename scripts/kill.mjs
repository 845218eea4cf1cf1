// Usage: npm run test:kill -- [--count 200] [--seed 1]
import { parseArgs } from 'node:util';
import { App } from '../e2e/support/app.ts';
import { killRepeatedly } from '../e2e/support/kill.ts';
import { main, SetupError } from './lib/process.mjs';

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: { count: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
  });
  const [count, seed] = [Number(values.count), Number(values.seed)];
  if (!Number.isInteger(count) || count < 1 || !Number.isInteger(seed))
    throw new SetupError('--count takes a whole number above 0, and --seed a whole number.');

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
