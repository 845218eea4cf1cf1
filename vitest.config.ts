import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { parseCLI } from 'vitest/node';

const root = import.meta.dirname;
const TESTS = ['src/**/*.test.ts', 'scripts/**/*.test.mjs'];
const SLOW = ['src/**/*.slow.test.ts', 'scripts/**/*.slow.test.mjs'];

/** A mocked module, global or time zone would leak into other files, so each gets its own process. */
const mocking = ['src', 'scripts']
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(
      (name) => `${folder}/${name.replaceAll(sep, '/')}`,
    ),
  )
  .filter((file) => /\.test\.(ts|mjs)$/.test(file))
  .filter((file) =>
    /\bvi\.(mock|stubGlobal|stubEnv)\(/.test(readFileSync(join(root, file), 'utf8')),
  );

const { filter, options } = parseCLI(['vitest', ...process.argv.slice(2)], {
  allowUnknownOptions: true,
});

export default defineConfig({
  // Compiles the runes in `.svelte.ts` modules.
  plugins: [svelte()],
  test: {
    setupFiles: ['src/locales/english.ts'],
    // Simulations of many games must also pass on a slow, busy machine.
    testTimeout: 120_000,
    maxWorkers: '100%',
    isolate: false,
    fsModuleCache: true,
    unstubEnvs: true,
    projects: [
      { extends: true, test: { name: 'quick', include: TESTS, exclude: [...SLOW, ...mocking] } },
      { extends: true, test: { name: 'mocking', include: mocking, isolate: true } },
      // The slow tests run only when they are asked for, by a path or by `--project slow`.
      ...(filter.length > 0 || options.project
        ? [{ extends: true as const, test: { name: 'slow', include: SLOW } }]
        : []),
    ],
  },
});
