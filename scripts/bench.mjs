// Runs the benchmark in bench/NAME. Further arguments go to it.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runWithDisplay } from './lib/launch.mjs';
import { main, projectRoot, run, SetupError } from './lib/process.mjs';
import { buildApp } from './lib/vite.mjs';

const folder = join(projectRoot, 'bench');

/** @type {(name: string) => string | undefined} */
const entryOf = (name) =>
  ['index.ts', 'index.mjs'].map((file) => join(folder, name, file)).find(existsSync);

await main(async ([name = '', ...args]) => {
  const entry = entryOf(name);
  if (!entry)
    throw new SetupError(
      `Usage: npm run bench -- ${readdirSync(folder).filter(entryOf).join('|')}`,
    );

  // Those in TypeScript open the app and its database, and `app` opens only the app.
  const node = entry.endsWith('.ts') ? [join(projectRoot, 'scripts/electron-node.mjs')] : [];
  if (node.length === 0 && name !== 'app') return run(process.execPath, [entry, ...args]);
  const failed = await buildApp(['--logLevel', 'warn']);
  return failed || runWithDisplay(process.execPath, [...node, entry, ...args]);
});
