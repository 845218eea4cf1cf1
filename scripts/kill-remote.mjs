// Usage: npm run test:kill-remote -- [--count 200] [--seed 1]
import { parseArgs } from 'node:util';
import { killEitherRepeatedly } from '../e2e/support/kill-remote.ts';
import { Namespace } from '../e2e/support/network/namespace.ts';
import { startTable } from '../e2e/support/network/table.ts';
import { withPair } from '../e2e/support/pair.ts';
import { main, SetupError } from './lib/process.mjs';

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: { count: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
  });
  const [count, seed] = [Number(values.count), Number(values.seed)];
  if (!Number.isInteger(count) || count < 1 || !Number.isInteger(seed))
    throw new SetupError('--count takes a whole number above 0, and --seed a whole number.');

  const namespace = await Namespace.createIfAllowed();
  const { entryNode, stop } = await startTable(namespace);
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
