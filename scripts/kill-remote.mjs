// Usage: npm run test:kill-remote -- [--count 200] [--seed 1]
import { killEitherRepeatedly } from '../e2e/support/kill-remote.ts';
import { Namespace } from '../e2e/support/network/namespace.ts';
import { startDht } from '../e2e/support/network/dht.ts';
import { withPair } from '../e2e/support/pair.ts';
import { main } from './lib/process.mjs';
import { parseSeededRun } from './lib/seeded-run.mjs';

await main(async (args) => {
  const [count, seed] = parseSeededRun(args, 'count', 200);

  const namespace = await Namespace.createIfAllowed();
  const { entryNode, stop } = await startDht(namespace);
  const place = { namespace, entryNode };
  try {
    const tally = await withPair(place, place, (pair) =>
      killEitherRepeatedly(pair, count, seed, ({ kills }) => {
        if (kills % 10 === 0) console.log(`${kills} of ${count}`);
      }),
    );
    console.log(
      `${tally.kills} kills, and nothing lost: ${tally.placement} in placement, ${tally.shot} in a shot ` +
        `and ${tally.ending} in the last shot. ${tally.shotsChecked} shown shots checked, ` +
        `and both records agree on ${tally.games} verified games.`,
    );
  } finally {
    await stop();
    await namespace?.dispose();
  }
});
