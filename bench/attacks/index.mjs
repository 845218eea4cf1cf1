// `npm run bench -- attacks`: refits what attacks are worth. See docs/developers/opponents.md.
import { parseArgs } from 'node:util';
import { importSource } from '../../scripts/lib/bundle.mjs';
import { main, SetupError } from '../../scripts/lib/process.mjs';

await main(async (args) => {
  const { values } = parseArgs({ args, options: { games: { type: 'string' } } });
  const games = Number(values.games);
  if (!Number.isInteger(games) || games < 10)
    throw new SetupError('Usage: npm run -s bench -- attacks --games 200000 > new-rates.json');
  const { printFit } = /** @type {typeof import('./fit')} */ (
    await importSource('bench/attacks/fit.ts')
  );
  printFit(games);
  return 0;
});
