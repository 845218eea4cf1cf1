// Times remote play between the two homes. docs/developers/benchmarks.md gives the method.
import { parseArgs } from 'node:util';
import { placeFleets } from '../../e2e/support/friends.ts';
import { nameOf, OUTAGES, playThrough } from '../../e2e/support/network/outages.ts';
import {
  canBuildHomes,
  NEEDS_HOMES,
  withTwoHomes,
  type TwoHomes,
} from '../../e2e/support/network/two-homes.ts';
import { withPair } from '../../e2e/support/pair.ts';
import { main, notice, SetupError } from '../../scripts/lib/process.mjs';
import { describeMachine, spread } from '../app/figures.mjs';
import { measureIdle } from './idle.ts';
import { timeJoin, timeReturn, timeShot } from './timings.ts';

const SHOTS = 20;
const RETURNS = 2;
const ONE_WAY_MS = 20;

async function timePlay({ desk, laptop, faraway }: TwoHomes, rounds: number): Promise<void> {
  const delayed = [desk, laptop, faraway].every(({ cable }) => cable.tryToDelay(ONE_WAY_MS));
  const roundTrip = delayed ? 2 * ONE_WAY_MS : 0;
  for (const [reach, friend] of [
    ['Anywhere', faraway],
    ['Same network', laptop],
  ] as const) {
    const [joins, shots, returns]: [number[], number[], number[]] = [[], [], []];
    for (let round = 1; round <= rounds; round++) {
      notice(`${reach}, round ${round} of ${rounds}.`);
      await withPair(desk, friend, async (pair) => {
        joins.push(await timeJoin(pair, reach));
        await placeFleets(pair.host, pair.guest);
        for (let shot = 0; shot < SHOTS; shot++) shots.push((await timeShot(pair)) - roundTrip);
        for (let kill = 0; kill < RETURNS; kill++) returns.push(await timeReturn(pair));
      });
    }
    console.log(`${reach}, Join game to both names: ${spread(joins, 'ms')}`);
    console.log(`${reach}, shot to answer, beyond the round trip: ${spread(shots, 'ms')}`);
    console.log(`${reach}, Continue to play going on: ${spread(returns, 'ms')}`);
  }
  console.log(
    delayed ? `A round trip takes ${roundTrip} ms.` : 'The links have no delay: netem is missing.',
  );
}

/** A round has every outage side by side, each in two homes of its own. */
async function timeOutages(rounds: number): Promise<void> {
  const times = new Map<string, number[]>();
  for (let round = 1; round <= rounds; round++) {
    notice(`Outages, round ${round} of ${rounds}.`);
    const recoveries = await Promise.all(
      OUTAGES.map(async (it) => ({ name: nameOf(it), ...(await playThrough(it)) })),
    );
    for (const { name, ms } of recoveries)
      for (const [stage, time] of ms) {
        const row = `${name}, ${stage}`;
        times.set(row, [...(times.get(row) ?? []), time]);
      }
  }
  console.log('From the network’s return to play going on:');
  for (const [row, samples] of times) console.log(`  ${row}: ${spread(samples, 'ms')}`);
}

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: { rounds: { type: 'string', default: '5' }, only: { type: 'string' } },
  });
  const [rounds, { only }] = [Number(values.rounds), values];
  if (
    !Number.isInteger(rounds) ||
    rounds < 1 ||
    ![undefined, 'play', 'outages', 'idle'].includes(only)
  )
    throw new SetupError(
      'Usage: npm run bench -- remote [--rounds 1 or more] [--only play|outages|idle]',
    );
  if (!canBuildHomes()) throw new SetupError(NEEDS_HOMES);

  const runs = (part: string): boolean => (only ?? part) === part;
  if (runs('play')) await withTwoHomes({}, (homes) => timePlay(homes, rounds));
  if (runs('outages')) await timeOutages(rounds);
  if (runs('idle'))
    await withTwoHomes({}, ({ desk, laptop }) => withPair(desk, laptop, measureIdle));
  console.log(`Electron ${process.versions.electron}, ${describeMachine()}. Medians, with ranges.`);
});
