import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { EXPECTATIONS, REMEMBERED_GAMES } from '../../src/core/game/habits';
import { LEVELS } from '../../src/core/game/sides';
import { RULE_SETS } from '../../src/core/rules/rules';
import { formatMean } from '../means';
import type { Bout } from './bout';
import { FLEETS, type FleetKind } from './fleets';
import { playAll, type Job, type Score } from './pool';
import { report } from './report';
import { weaponReport, weaponTrials } from './weapons';

const FLEET_KINDS = Object.keys(FLEETS) as FleetKind[];

const USAGE = `Usage: npm run bench -- opponents [--games 20] [--seed 1] [--threads N]
That is a tournament of every level under every rule set, or under one with --rules NAME.
To see what each of Arsenal's weapons is worth to Admiral, add --weapons.
To measure one level in Classic, add:
  --level ${LEVELS.join('|')}|baseline
  [--fleets ${FLEET_KINDS.join('|')}] [--match 1] [--expect people]`;

const whole = (least: number, most: number): z.ZodCoercedNumber =>
  z.coerce.number().int().min(least).max(most);

const optionsSchema = z
  .object({
    /** For each figure. */
    games: whole(2, 100_000).default(20),
    seed: whole(0, 2 ** 32 - 1).default(1),
    threads: whole(1, 1024).default(availableParallelism()),
    rules: z.enum(RULE_SETS.map(({ name }) => name)).optional(),
    weapons: z.boolean().optional(),
    level: z.enum([...LEVELS, 'baseline']).optional(),
    fleets: z.enum(FLEET_KINDS).optional(),
    match: whole(1, REMEMBERED_GAMES).default(1),
    expect: z.enum(EXPECTATIONS).optional(),
  })
  .refine(
    ({ level, fleets, match, expect }) => level ?? (!fleets && !expect && match === 1),
    '--fleets, --match and --expect need --level.',
  )
  .refine(
    ({ level, rules, weapons }) => [level, rules, weapons].filter(Boolean).length < 2,
    'Give only one of --rules, --weapons and --level.',
  )
  .refine(
    ({ games, match }) => games % match === 0 && games >= 2 * match,
    '--games must make two or more whole matches.',
  );

type Options = z.infer<typeof optionsSchema>;

function parseOptions(args: string[]): Options {
  const flags = Object.keys(optionsSchema.shape).map(
    (flag) => [flag, { type: flag === 'weapons' ? 'boolean' : 'string' }] as const,
  );
  const parsed = optionsSchema.safeParse(
    parseArgs({ args, options: Object.fromEntries(flags) }).values,
  );
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  return parsed.data;
}

/** Each round has every level alone and against each weaker one, so progress is even. */
const schedule = ({ games, seed, rules: only }: Options): Bout[] =>
  Array.from({ length: games }, (_, round) =>
    RULE_SETS.filter(({ name }) => name === (only ?? name)).flatMap((rules) =>
      LEVELS.flatMap((level, rank) =>
        [null, ...LEVELS.slice(0, rank)].map((rival) => ({ rules, level, rival, seed, round })),
      ),
    ),
  ).flat();

/** Writes to stderr: one changing line on a terminal, and a line every twentieth in a log. */
function progressOf(total: number): (done: number) => void {
  const start = performance.now();
  const { isTTY } = process.stderr;
  return (done) => {
    if (!isTTY && done < total && done % Math.ceil(total / 20) !== 0) return;
    const seconds = Math.round((performance.now() - start) / 1000);
    process.stderr.write(`${done} of ${total}, ${seconds} s${isTTY && done < total ? '\r' : '\n'}`);
  };
}

function fail(error: unknown, exitCode: number, ...advice: string[]): number {
  console.error([error instanceof Error ? error.message : String(error), ...advice].join('\n'));
  return exitCode;
}

async function measure(options: Options, threadEntry: URL): Promise<string> {
  const { games, seed, threads, level, fleets = 'uniform', match, expect: expects } = options;
  const play = <Played extends Job>(jobs: readonly Played[]): Promise<Score<Played>[]> =>
    playAll(jobs, threadEntry, threads, progressOf(jobs.length));
  if (options.weapons) return weaponReport(await play(weaponTrials(games, seed)));
  if (level) {
    const each = { level, expects, fleets, games: match, seed };
    const means = await play(
      Array.from({ length: games / match }, (_, round) => ({ ...each, round })),
    );
    return `${level}, at ${fleets} fleets in matches of ${match}: ${formatMean(means, 2)} shots`;
  }
  const bouts = schedule(options);
  const scores = await play(bouts);
  return report(bouts.map((bout, index) => ({ ...bout, score: scores[index] ?? NaN })));
}

/** Prints the figures, which depend on the options and not on the threads, and returns an exit code. */
export async function runCommand(args: string[], threadEntry: URL): Promise<number> {
  let options: Options;
  try {
    options = parseOptions(args);
  } catch (error) {
    return fail(error, 2, USAGE);
  }
  try {
    const figures = await measure(options, threadEntry);
    console.log(
      `${options.games} games a figure, seed ${options.seed}, ± one standard error.\n\n${figures}`,
    );
    return 0;
  } catch (error) {
    return fail(error, 1);
  }
}
