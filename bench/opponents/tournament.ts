import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { LEVELS } from '../../src/core/game/sides';
import { SEEDS } from '../../src/core/random';
import { RULE_SETS } from '../../src/core/rules/rules';
import type { Bout } from './bout';
import { playAll } from './pool';
import { report } from './report';

const USAGE = 'Usage: npm run bench:opponents -- [--games 20] [--seed 1] [--threads N]';

interface Options {
  /** For each figure in the tables. */
  readonly games: number;
  readonly seed: number;
  readonly threads: number;
}

function parseOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      games: { type: 'string', default: '20' },
      seed: { type: 'string', default: '1' },
      threads: { type: 'string', default: String(availableParallelism()) },
    },
  });
  function whole(flag: keyof Options, least: number, most: number): number {
    const value = Number(values[flag]);
    if (/^\d+$/.test(values[flag]) && value >= least && value <= most) return value;
    throw new Error(`--${flag} takes a whole number from ${least} to ${most}.`);
  }
  return {
    games: whole('games', 2, 100_000),
    seed: whole('seed', 0, SEEDS - 1),
    threads: whole('threads', 1, 1024),
  };
}

/** Each round has every level alone and against each weaker one, so progress is even. */
const schedule = ({ games, seed }: Options): Bout[] =>
  Array.from({ length: games }, (_, round) =>
    RULE_SETS.flatMap((rules) =>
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
    process.stderr.write(
      `${done} of ${total} games, ${seconds} s${isTTY && done < total ? '\r' : '\n'}`,
    );
  };
}

function fail(error: unknown, exitCode: number, ...advice: string[]): number {
  console.error([error instanceof Error ? error.message : String(error), ...advice].join('\n'));
  return exitCode;
}

/** Prints the tables and returns an exit code. The figures depend on the games and seed alone. */
export async function runTournament(args: string[], threadEntry: URL): Promise<number> {
  let options: Options;
  try {
    options = parseOptions(args);
  } catch (error) {
    return fail(error, 2, USAGE);
  }
  const { games, seed, threads } = options;
  const bouts = schedule(options);
  try {
    const played = await playAll(bouts, threadEntry, threads, progressOf(bouts.length));
    console.log(
      `${games} games a figure, seed ${seed}, ± one standard error.\n\n${report(played)}`,
    );
    return 0;
  } catch (error) {
    return fail(error, 1);
  }
}
