// Writes the sample database for the current format. A released format's sample must not change.
// Usage: node scripts/electron-node.mjs scripts/sample-database.mjs
import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { projectRoot } from './lib/process.mjs';

const samples = join(projectRoot, 'src/main/store/samples');
/** @type {{ module: typeof import('../src/main/store/samples/write.ts') }} */
const { module } = await runnerImport(join(samples, 'write.ts'), { root: projectRoot });

const folder = mkdtempSync(join(samples, 'draft-'));
try {
  const draft = join(folder, 'battleship.db');
  const sample = join(samples, `format-${module.writeSample(draft)}.db`);
  renameSync(draft, sample);
  console.log(sample);
} finally {
  rmSync(folder, { recursive: true });
}
