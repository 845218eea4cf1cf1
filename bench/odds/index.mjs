// `npm run bench -- odds`: how far the odds shown to a player are from a long run, and what they cost.
import { parseArgs } from 'node:util';
import { importSource } from '../../scripts/lib/bundle.mjs';
import { main, SetupError } from '../../scripts/lib/process.mjs';

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: { games: { type: 'string', default: '1' }, seed: { type: 'string', default: '0' } },
  });
  const [games, seed] = [Number(values.games), Number(values.seed)];
  if (!Number.isInteger(games) || games < 1 || !Number.isInteger(seed))
    throw new SetupError('Usage: npm run bench -- odds [--games 1 or more] [--seed INTEGER]');

  const { printOdds } = /** @type {typeof import('./report')} */ (
    await importSource('bench/odds/report.ts')
  );
  printOdds(Array.from({ length: games }, (_, game) => seed + game));
  return 0;
});
