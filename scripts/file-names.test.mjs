import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from './lib/process.mjs';

// Where case is ignored, as on Windows and macOS, `./game.svelte` finds Game.svelte before
// game.svelte.ts.
test.each(['src', 'bin', 'scripts', 'bench', 'e2e'])(
  'no two files in %s are imported by names that differ only in case',
  (folder) => {
    const names = readdirSync(join(projectRoot, folder), { recursive: true });
    const imported = new Set(names.map((name) => name.replace(/\.(ts|[cm]?js)$/, '')));
    const folded = [...imported].map((name) => name.toLowerCase());
    expect(folded.filter((name, index) => folded.indexOf(name) !== index)).toEqual([]);
  },
);
