// Longer runs of what the tests try briefly.
import { parseArgs } from 'node:util';
import { SetupError } from '../../scripts/lib/process.mjs';
import { App } from '../support/app.ts';
import { killEitherRepeatedly } from '../support/kill-remote.ts';
import { killRepeatedly } from '../support/kill.ts';
import { runMonkey } from '../support/monkey.ts';
import { startDht } from '../support/network/dht.ts';
import { Namespace } from '../support/network/namespace.ts';
import { withPair } from '../support/pair.ts';

/**
 * Reads `--seed`, and the `option` that says how long a run is.
 * @type {(args: string[], option: string, usual: number) => [length: number, seed: number]}
 */
function parseSeededRun(args, option, usual) {
  const { values } = parseArgs({
    args,
    options: { [option]: { type: 'string' }, seed: { type: 'string' } },
  });
  const [length, seed] = [Number(values[option] ?? usual), Number(values.seed ?? 1)];
  if (!Number.isInteger(length) || length < 1 || !Number.isInteger(seed))
    throw new SetupError(`--${option} takes a whole number above 0, and --seed a whole number.`);
  return [length, seed];
}

/** @param {string[]} args */
export async function kill(args) {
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
}

/** @param {string[]} args */
export async function killRemote(args) {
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
}

/** @param {string[]} args */
export async function monkey(args) {
  const [most, seed] = parseSeededRun(args, 'steps', 5000);

  // The monkey can reach Create invitation.
  const namespace = await Namespace.createIfAllowed();
  const app = await App.create({ namespace });
  try {
    await app.launch();
    const { battle, ending, review } = await runMonkey(app, seed, ({ steps }) => {
      if (steps > 0 && steps % 500 === 0) console.log(`${steps} of ${most}`);
      return steps >= most;
    });
    console.log(
      `${most} steps from seed ${seed}, and no fault: ` +
        `${battle} in a battle, ${ending} at an ending and ${review} in a review.`,
    );
  } finally {
    await app.dispose();
    await namespace?.dispose();
  }
}
