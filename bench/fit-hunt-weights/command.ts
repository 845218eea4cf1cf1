import { parseArgs } from 'node:util';
import * as z from 'zod';
import { compare } from './compare';
import { fit, GAMES_A_ROUND } from './fit';

const USAGE =
  'Usage: npm run fit:hunt-weights -- [--minutes 10 | --rounds N] [--seed 1] [--games 300] [--quick-games 3000]';

const games = z.coerce.number().int().min(2);
const optionsSchema = z.object({
  minutes: z.coerce.number().positive().default(10),
  rounds: z.coerce.number().int().positive().optional(),
  seed: z.coerce.number().pipe(z.uint32()).default(1),
  games: games.default(300),
  'quick-games': games.default(3000),
});
type Options = z.infer<typeof optionsSchema>;

function parseOptions(args: string[]): Options | string {
  const flags = Object.keys(optionsSchema.shape).map((flag) => [flag, { type: 'string' }] as const);
  try {
    return optionsSchema.parse(parseArgs({ args, options: Object.fromEntries(flags) }).values);
  } catch (error) {
    return error instanceof z.ZodError ? z.prettifyError(error) : String(error);
  }
}

/** Prints the weights and how they compare, and returns an exit code. It changes no file. */
export function runCommand(args: string[]): number {
  const options = parseOptions(args);
  if (typeof options === 'string') {
    console.error(`${options}\n${USAGE}`);
    return 2;
  }
  const { minutes, rounds, seed } = options;
  const end = performance.now() + minutes * 60_000;
  let played = 0;
  const weights = fit(seed, (done) => {
    played = done;
    if (process.stderr.isTTY) process.stderr.write(`${done} rounds\r`);
    return rounds === undefined ? performance.now() < end : done < rounds;
  });
  console.log(`${played * GAMES_A_ROUND} games. To repeat: --seed ${seed} --rounds ${played}\n`);
  for (const [stage, ofStage] of Object.entries(weights))
    console.log(`${stage}: ${JSON.stringify(ofStage)},`);
  console.log(`\n${compare(weights, options.games, options['quick-games'])}`);
  return 0;
}
