// Times the built app with ever more stored games. docs/developers/benchmarks.md gives the method.
import { parseArgs } from 'node:util';
import type { App } from '../../e2e/support/app.ts';
import { main, notice, SetupError } from '../../scripts/lib/process.mjs';
import { describeMachine, ratio, spread } from '../app/figures.mjs';
import { benchClearing } from './clearing.ts';
import { benchRepairing } from './repairing.ts';
import { createPool, createProfile, unreviewOldest, type Pool } from './seed.ts';
import { benchShowMore } from './show-more.ts';
import { visit } from './visit.ts';

const SIZES = [0, 10, 10_000, 100_000];

/** A measure, the sizes that it is compared at, and the most that the ratio should be. */
const COMPARISONS = [
  ['Statistics', 10_000, 10, '3×'],
  ['Statistics', 100_000, 10_000, '10×'],
  ['Launch', 100_000, 0, '1×'],
  ['Resume', 100_000, 0, '1×'],
  ['Fire', 100_000, 0, '1×'],
] as const;

/** Times in milliseconds, by measure and then by the number of games. */
type Samples = Record<string, Record<number, number[]>>;

function report(samples: Samples): void {
  const rows: Record<string, Record<string, string>> = {};
  for (const [name, sizes] of Object.entries(samples))
    for (const [size, times] of Object.entries(sizes))
      (rows[name] ??= {})[`${size} games`] = spread(times, 'ms');
  console.table(rows);
  for (const [name, size, base, limit] of COMPARISONS) {
    const measured = ratio(samples[name]?.[size] ?? [], samples[name]?.[base] ?? []);
    console.log(`${name}, ${size} games against ${base}: ${measured} (target ${limit})`);
  }
}

async function benchSizes(pool: Pool, rounds: number): Promise<void> {
  const apps = new Map<number, App>();
  const samples: Samples = {};
  try {
    for (const size of SIZES) apps.set(size, await createProfile(pool, size));
    for (let round = 0; round < rounds; round++) {
      notice(`Round ${round + 1} of ${rounds}.`);
      // Sizes take turns, back and forth, so that a drift in the load falls on them alike.
      for (const [size, app] of round % 2 ? [...apps].reverse() : apps) {
        const unreviewed = size > 0 && round === rounds - 1 ? unreviewOldest(app) : undefined;
        for (const [name, times] of Object.entries(await visit(app, unreviewed)))
          ((samples[name] ??= {})[size] ??= []).push(...times);
      }
    }
  } finally {
    for (const app of apps.values()) await app.dispose();
  }
  report(samples);
}

const USAGE =
  'Usage: npm run bench -- history [--rounds 1 to 12] [--show-more] [--clear] [--repair] [--games 100 or more]';

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: {
      rounds: { type: 'string', default: '4' },
      'show-more': { type: 'boolean' },
      clear: { type: 'boolean' },
      repair: { type: 'boolean' },
      games: { type: 'string' },
    },
  });
  const rounds = Number(values.rounds);
  const games = values.games === undefined ? undefined : Number(values.games);
  // Each round fires at the same unfinished game, which must outlast them all.
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > 12) throw new SetupError(USAGE);
  if (games !== undefined && !(Number.isInteger(games) && games >= 100))
    throw new SetupError(USAGE);

  notice('Playing and cloning games, which needs about 1.5 GB of temporary space.');
  const pool = await createPool();
  try {
    if (values['show-more']) await benchShowMore(pool, rounds, games);
    if (values.clear) await benchClearing(pool, rounds, games);
    if (values.repair) await benchRepairing(pool, games);
    if (!values['show-more'] && !values.clear && !values.repair) await benchSizes(pool, rounds);
  } finally {
    await pool.app.dispose();
  }
  console.log(`Electron ${process.versions.electron}, ${describeMachine()}. Medians, with ranges.`);
});
