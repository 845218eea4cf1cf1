// Measures the built app beside a bare Electron window. docs/developers/benchmarks.md gives the method.
import { ensureElectron } from '../../scripts/lib/electron.mjs';
import { main, SetupError } from '../../scripts/lib/process.mjs';
import { describeMachine } from './figures.mjs';
import { frames } from './frames.mjs';
import { idle } from './idle.mjs';
import { launch } from './launch.mjs';
import { memory } from './memory.mjs';

const MEASURES = new Map(
  Object.entries({ '--launch': launch, '--memory': memory, '--frames': frames, '--idle': idle }),
);

await main(async (flags) => {
  if (process.platform !== 'linux') throw new SetupError('This benchmark needs Linux’s /proc.');
  if (!flags.every((flag) => MEASURES.has(flag)))
    throw new SetupError(`Usage: npm run bench -- app [${[...MEASURES.keys()].join('] [')}]`);

  const { version } = await ensureElectron();
  console.log(`Electron ${version}, ${describeMachine()}`);
  /** @type {import('./figures.mjs').Report} */
  const rows = {};
  for (const [flag, measure] of MEASURES)
    if (flags.length === 0 || flags.includes(flag)) Object.assign(rows, await measure());
  console.table(rows);
});
