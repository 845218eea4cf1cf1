import { parseArgs } from 'node:util';
import * as z from 'zod';
import { LEVELS } from '../../src/core/game/sides';
import { isArmed } from '../../src/core/rules/rules';
import { simulated } from './cache';
import { fitWeights } from './fit';
import { fitArmedWeights, simulateRace } from './fit-armed';
import { printReport } from './report';
import { roundsOf } from './rounds';
import { QUOTAS, type Quota } from './rule-sets';
import { scoreRounds } from './score';
import { simulateHunt } from './simulate';

const USAGE =
  'Usage: npm run bench -- forecast [--fit] [--seed 100000] [--scale 1] [--rules NAME] [--cache FOLDER]';

const optionsSchema = z.object({
  fit: z.boolean().default(false),
  seed: z.coerce.number().int().min(0).max(1e9).default(100_000),
  scale: z.coerce.number().min(0.1).default(1),
  rules: z.enum(QUOTAS.map(({ rules }) => rules.name)).optional(),
  cache: z.string().optional(),
});
type Options = z.infer<typeof optionsSchema>;

function printPlainFit(quotas: readonly Quota[], { scale, cache }: Options): void {
  const hunts = quotas.flatMap(({ rules, hunts }) =>
    simulated(cache, `${rules.name} hunts`, hunts * scale, (number) =>
      simulateHunt(rules, number),
    ).map((hunt) => ({ ...hunt, rules })),
  );
  for (const level of LEVELS) {
    const own = hunts.filter((hunt) => hunt.level === level);
    console.log(`// ${own.length} hunts`);
    console.log(`${level}: ${JSON.stringify(fitWeights(own))},`);
  }
}

function printArmedFit({ rules, hunts }: Quota, { scale, cache }: Options): void {
  const races = simulated(cache, `${rules.name} races`, hunts * scale, (number) =>
    simulateRace(rules, number),
  );
  console.log(`// ARMED_WEIGHTS, from ${races.length} games`);
  for (const level of LEVELS)
    console.log(`${level}: ${JSON.stringify(fitArmedWeights(rules, races, level))},`);
}

function printFit(quotas: readonly Quota[], options: Options): void {
  const plain = quotas.filter(({ rules }) => !isArmed(rules));
  if (plain.length > 0) printPlainFit(plain, options);
  for (const quota of quotas) if (isArmed(quota.rules)) printArmedFit(quota, options);
}

function printCalibration(quotas: readonly Quota[], { seed, scale, cache }: Options): void {
  printReport(
    quotas
      .filter(({ rounds }) => rounds > 0)
      .map(({ rules, rounds }) => ({
        name: rules.name,
        rounds: scoreRounds(rules, roundsOf(rules, Math.ceil(rounds * scale), seed, cache)),
      })),
  );
}

/** Returns an exit code. It changes no source file. */
export function runCommand(args: string[]): number {
  const text = { type: 'string' } as const;
  const flags = {
    fit: { type: 'boolean' },
    seed: text,
    scale: text,
    rules: text,
    cache: text,
  } as const;
  let options: Options;
  try {
    options = optionsSchema.parse(parseArgs({ args, options: flags }).values);
  } catch (error) {
    console.error(
      `${error instanceof z.ZodError ? z.prettifyError(error) : String(error)}\n${USAGE}`,
    );
    return 2;
  }
  const quotas = QUOTAS.filter(({ rules }) => (options.rules ?? rules.name) === rules.name);
  (options.fit ? printFit : printCalibration)(quotas, options);
  return 0;
}
