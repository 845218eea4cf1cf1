// `npm run bench -- puzzles`: what making and hints cost, and how far the techniques get on large puzzles.
import { parseArgs } from 'node:util';
import { importSource } from '../../scripts/lib/bundle.mjs';
import { main, SetupError } from '../../scripts/lib/process.mjs';

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: { count: { type: 'string', default: '100' }, save: { type: 'string' } },
  });
  const count = Number(values.count);
  if (!Number.isInteger(count) || count < 1)
    throw new SetupError('Usage: npm run bench -- puzzles [--count 1 or more] [--save FILE]');

  const { printPuzzles } = /** @type {typeof import('./report')} */ (
    await importSource('bench/puzzles/report.ts')
  );
  printPuzzles(count, values.save);
  return 0;
});
