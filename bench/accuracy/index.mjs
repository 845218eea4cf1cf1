// `npm run bench -- accuracy`: the accuracy and luck of each level, against uniform fleets.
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
    },
  });
  const [games, seed] = [Number(values.games), Number(values.seed)];
  const { printScores, RULE_SETS } = /** @type {typeof import('./score')} */ (
    await importSource('bench/accuracy/score.ts')
  );
  const rules = RULE_SETS.find(({ name }) => name === values.rules);
  if (!rules || !Number.isInteger(games) || games < 2 || !Number.isInteger(seed))
    throw new SetupError(
      'Usage: npm run bench -- accuracy [--games 2 or more] [--seed INTEGER] [--rules NAME]',
    );
  printScores(rules, games, seed);
  return 0;
});
