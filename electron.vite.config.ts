import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { licenceNotices } from './scripts/packaging/licence-notices';
import { SHIPPED_MODULES } from './scripts/packaging/shipped-modules.mjs';

export default defineConfig({
  main: {
    plugins: [licenceNotices(SHIPPED_MODULES)],
    // Bundled, `ws` would take an empty stand-in for each of its optional native helpers.
    define: { 'process.env.WS_NO_BUFFER_UTIL': '"1"', 'process.env.WS_NO_UTF_8_VALIDATE': '"1"' },
    build: {
      rolldownOptions: {
        input: ['src/main/index.ts', 'src/main/app.ts'],
        output: {
          // Code finds the preload and the renderer from its own folder, whichever file it is in.
          chunkFileNames: '[name]-[hash].js',
          // V8 treats a top-level `const` as a constant, which makes counting layouts faster.
          topLevelVar: false,
          // Names and lines stay, for stack traces. Each worker would otherwise ship its own copy of the comments.
          comments: { legal: true, annotation: false, jsdoc: false },
        },
      },
    },
  },
  // A sandboxed preload must be one CommonJS file.
  preload: { build: { rolldownOptions: { output: { format: 'cjs' } } } },
  renderer: {
    plugins: [svelte(), licenceNotices()],
    build: {
      minify: true,
      // Each file is a request to the main process, so all that the menu needs comes in one.
      rolldownOptions: {
        output: { codeSplitting: { groups: [{ name: 'menu', tags: ['$initial'] }] } },
      },
    },
  },
});
