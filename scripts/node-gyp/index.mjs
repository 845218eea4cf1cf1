#!/usr/bin/env node
// A lockfile drops a package's `"gypfile": false`, so npm 10 runs `node-gyp rebuild` for packages
// that come with their binaries. It finds this one first, which reads the package's own word.
import { readFileSync } from 'node:fs';

/** @type {unknown} */
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const { name, gypfile } = /** @type {{ name: string, gypfile?: boolean }} */ (manifest);
if (gypfile !== false) {
  console.error(`battleship: ${name} needs a compiler, and Battleship must install without one.`);
  process.exitCode = 1;
}
