import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Compiles the runes in `.svelte.ts` modules.
  plugins: [svelte()],
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.mjs'],
    setupFiles: ['src/locales/english.ts'],
    // Simulations of many games must also pass on a slow, busy machine.
    testTimeout: 60_000,
    maxWorkers: '100%',
    unstubEnvs: true,
  },
});
