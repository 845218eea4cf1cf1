// The accuracy and luck of each level, over simulated Classic games against uniform fleets.
import { parseArgs } from 'node:util';
import { importSource } from '../../scripts/lib/bundle.mjs';
import { main, SetupError } from '../../scripts/lib/process.mjs';

/** The mean, its standard error, and how far single games stray. */
function describe(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const deviation = Math.sqrt(squares / (values.length - 1));
  return { mean, deviation, error: deviation / Math.sqrt(values.length) };
}

function withError(values, digits) {
  const { mean, error } = describe(values);
  return `${mean.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: { games: { type: 'string', default: '100' }, seed: { type: 'string', default: '0' } },
  });
  const [games, seed] = [Number(values.games), Number(values.seed)];
  if (!Number.isInteger(games) || games < 2 || !Number.isInteger(seed))
    throw new SetupError('Usage: npm run bench:accuracy -- [--games 2 or more] [--seed INTEGER]');

  const { LEVELS, LEVEL_NAMES, score } = await importSource('bench/accuracy/score.ts');
  console.log(`${games} games a level, from seed ${seed}. Means ± standard errors.\n`);
  console.log('| Level | Shots | Accuracy (%) | Its SD by game | Luck (hits) |');
  console.log('| --- | --- | --- | --- | --- |');
  for (const level of LEVELS) {
    const scores = Array.from({ length: games }, (_, game) => {
      if (process.stderr.isTTY) process.stderr.write(`${level} ${game + 1}/${games}\r`);
      return score(level, seed + game);
    });
    const column = (name) => scores.map((scored) => scored[name]);
    const cells = [
      LEVEL_NAMES[level],
      withError(column('shots'), 1),
      withError(column('accuracy'), 1),
      describe(column('accuracy')).deviation.toFixed(1),
      withError(column('luck'), 2),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
  return 0;
});
