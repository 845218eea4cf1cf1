// `npm run bench -- grades`: whether the grades of Arsenal mean something, and what a review costs.
import { parseArgs } from 'node:util';
import { importSource } from '../../scripts/lib/bundle.mjs';
import { main, SetupError } from '../../scripts/lib/process.mjs';

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: {
      games: { type: 'string', default: '50' },
      seed: { type: 'string', default: '0' },
      time: { type: 'boolean', default: false },
    },
  });
  const [games, seed] = [Number(values.games), Number(values.seed)];
  if (!Number.isInteger(games) || games < 2 || !Number.isInteger(seed))
    throw new SetupError(
      'Usage: npm run bench -- grades [--games 2 or more] [--seed INTEGER] [--time]',
    );
  const { printLadder, printTimes } = /** @type {typeof import('./report')} */ (
    await importSource('bench/grades/report.ts')
  );
  const seeds = Array.from({ length: games }, (_, game) => seed + game);
  (values.time ? printTimes : printLadder)(seeds);
  return 0;
});
