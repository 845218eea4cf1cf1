// Runs npm scripts two at a time, in the order given, and starts no more once one has failed.
import { main, notice, run, SetupError } from './lib/process.mjs';

await main(async (waiting) => {
  const npm = process.env.npm_execpath;
  if (!npm) throw new SetupError('Run this from a script in package.json.');
  /** @type {string[]} */
  const failed = [];

  const work = async () => {
    for (let name; failed.length === 0 && (name = waiting.shift());)
      if ((await run(process.execPath, [npm, 'run', name])) !== 0) failed.push(name);
  };

  await Promise.all([work(), work()]);
  for (const name of failed) notice(`npm run ${name} failed.`);
  return failed.length > 0 ? 1 : 0;
});
