import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { licenceNotices } from './scripts/packaging/licence-notices';

export default defineConfig({
  main: { plugins: [licenceNotices()] },
  // A sandboxed preload must be one CommonJS file.
  preload: { build: { rolldownOptions: { output: { format: 'cjs' } } } },
  renderer: { plugins: [svelte(), licenceNotices()], build: { minify: true } },
});
