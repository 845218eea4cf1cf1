import { defineConfig } from '@playwright/test';

export default defineConfig({
  // One desktop has one screen reader, and one keyboard.
  workers: 1,
  reporter: 'list',
  outputDir: '../../test-results/screen-reader',
  timeout: 600_000,
  expect: { timeout: 30_000 },
});
