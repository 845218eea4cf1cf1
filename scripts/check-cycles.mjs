// Fails if any files import each other in a circle, even for types alone.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { findCycles } from './lib/import-cycles.mjs';
import { main, projectRoot } from './lib/process.mjs';

const FOLDERS = ['src', 'bin', 'scripts', 'bench', 'e2e'];

await main(() => {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(projectRoot, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(ts|svelte|[cm]?js)$/.test(file))
      .map((file) => `${folder}/${file.replaceAll(sep, '/')}`),
  );
  const cycles = findCycles(
    new Map(files.map((file) => [file, readFileSync(join(projectRoot, file), 'utf8')])),
  );
  for (const cycle of cycles) console.error(`Import cycle: ${cycle.join('\n  -> ')}`);
  return Promise.resolve(cycles.length > 0 ? 1 : 0);
});
