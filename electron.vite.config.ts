import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {},
  // A sandboxed preload must be one CommonJS file.
  preload: { build: { rolldownOptions: { output: { format: 'cjs' } } } },
  renderer: { plugins: [svelte()], build: { minify: true } },
});
