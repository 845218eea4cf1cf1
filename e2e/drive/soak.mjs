// Longer runs of what the tests try briefly.
import { parseArgs } from 'node:util';
import { SetupError } from '../../scripts/lib/process.mjs';
import { App } from '../support/app.ts';
import { KILL_MODES } from '../support/kill-modes.ts';
import { killEitherRepeatedly } from '../support/kill-remote.ts';
import { killRepeatedly } from '../support/kill.ts';
import { runMonkey } from '../support/monkey.ts';
import { startDht } from '../support/network/dht.ts';
import { Namespace } from '../support/network/namespace.ts';
import { canBuildHomes, NEEDS_HOMES } from '../support/network/two-homes.ts';
import { withPair } from '../support/pair.ts';

const TEXT = /** @type {const} */ ({ type: 'string' });

/**
 * Reads `--seed`, and the `option` that says how long a run is.
 * @type {(values: Record<string, string | undefined>, option: string, usual: number) => [length: number, seed: number]}
 */
function readSeededRun(values, option, usual) {
  const [length, seed] = [Number(values[option] ?? usual), Number(values.seed ?? 1)];
  if (!Number.isInteger(length) || length < 1 || !Number.isInteger(seed))
    throw new SetupError(`--${option} takes a whole number above 0, and --seed a whole number.`);
  return [length, seed];
}

/**
 * Shares the kills evenly among the modes.
 * @param {string[]} args
 */
export async function kill(args) {
  const { values } = parseArgs({ args, options: { count: TEXT, seed: TEXT, modes: TEXT } });
  const [count, seed] = readSeededRun(values, 'count', 200);
  const known = Object.keys(KILL_MODES);
  const names = values.modes?.split(',').map((name) => name.trim()) ?? known;
  if (!names.every((name) => known.includes(name)))
    throw new SetupError(`--modes takes some of ${known.join(',')}.`);
  if (names.includes('phone') && !canBuildHomes())
    throw new SetupError(`Use --modes to leave out phone. ${NEEDS_HOMES}`);

  const modes = Object.entries(KILL_MODES).filter(([name]) => names.includes(name));
  for (const [index, [name, stage]] of modes.slice(0, count).entries()) {
    const share = Math.ceil((count - index) / modes.length);
    const tally = await stage((app, scenario) =>
      killRepeatedly(app, scenario, share, seed, ({ kills }) => {
        if (kills % 10 === 0) console.log(`${name}: ${kills} of ${share}`);
      }),
    );
    console.log(
      `${name}: ${tally.kills} kills, and nothing lost. ${tally.checked} shown shots or marks checked, ` +
        `${tally.finished} games finished, ${tally.savedNotShown} kills between a save and its sighting.`,
    );
  }
}

/** @param {string[]} args */
export async function killRemote(args) {
  const { values } = parseArgs({ args, options: { count: TEXT, seed: TEXT } });
  const [count, seed] = readSeededRun(values, 'count', 200);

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
  const { values } = parseArgs({ args, options: { steps: TEXT, seed: TEXT } });
  const [most, seed] = readSeededRun(values, 'steps', 5000);

  // The monkey can reach Create invitation.
  const namespace = await Namespace.createIfAllowed();
  const app = await App.create({ namespace });
  try {
    await app.launch();
    const { battle, ending, review, mission, puzzle } = await runMonkey(app, seed, ({ steps }) => {
      if (steps > 0 && steps % 500 === 0) console.log(`${steps} of ${most}`);
      return steps >= most;
    });
    console.log(
      `${most} steps from seed ${seed}, and no fault: ` +
        `${battle} in a battle and ${ending} at an ending (${mission} of these in a mission), ` +
        `${review} in a review and ${puzzle} in a puzzle.`,
    );
  } finally {
    await app.dispose();
    await namespace?.dispose();
  }
}
