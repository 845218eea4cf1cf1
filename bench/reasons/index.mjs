// `npm run bench -- reasons`: which reasons the bad shots get. With `--costs` it gives what each kind
// costs, and with `--check` whether they are true.
import { parseArgs } from 'node:util';
import { importSource } from '../../scripts/lib/bundle.mjs';
import { main, SetupError } from '../../scripts/lib/process.mjs';

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: {
      games: { type: 'string', default: '100' },
      seed: { type: 'string', default: '0' },
      rules: { type: 'string', default: 'Classic' },
      check: { type: 'boolean', default: false },
      costs: { type: 'boolean', default: false },
    },
  });
  const [games, seed] = [Number(values.games), Number(values.seed)];
  const { printCheck, printCosts, printShares, RULES } = /** @type {typeof import('./report')} */ (
    await importSource('bench/reasons/report.ts')
  );
  const rules = RULES.find(({ name }) => name === values.rules);
  if (!rules || !Number.isInteger(games) || games < 2 || !Number.isInteger(seed))
    throw new SetupError(
      'Usage: npm run bench -- reasons [--games 2 or more] [--seed INTEGER] [--rules NAME] [--costs] [--check]',
    );
  const seeds = Array.from({ length: games }, (_, game) => seed + game);
  if (values.check) return printCheck(seeds) ? 0 : 1;
  console.log(`${rules.name}: ${games} games each, from seed ${seed}. ± is a standard error.\n`);
  if (!values.costs) return printShares(rules, seeds) ? 0 : 1;
  printCosts(rules, seeds);
  return 0;
});
