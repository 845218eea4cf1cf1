// `npm run bench -- voyage`: how often players of each level meet each mission's targets.
import { parseArgs } from 'node:util';
import { importSource } from '../../scripts/lib/bundle.mjs';
import { main, SetupError } from '../../scripts/lib/process.mjs';

await main(async (args) => {
  const { values } = parseArgs({
    args,
    options: {
      tries: { type: 'string', default: '400' },
      seed: { type: 'string', default: '0' },
      only: { type: 'string' },
    },
  });
  const [tries, seed] = [Number(values.tries), Number(values.seed)];
  const { printCalibration, MISSIONS } = /** @type {typeof import('./report')} */ (
    await importSource('bench/voyage/report.ts')
  );
  const ids = values.only?.split(',') ?? MISSIONS.map(({ id }) => id);
  const missions = MISSIONS.filter(({ id }) => ids.includes(id));
  if (
    missions.length < ids.length ||
    !Number.isInteger(tries) ||
    tries < 2 ||
    !Number.isInteger(seed)
  )
    throw new SetupError(
      'Usage: npm run bench -- voyage [--tries 2 or more] [--seed INTEGER] [--only ID,ID]',
    );
  return printCalibration(missions, tries, seed) ? 0 : 1;
});
