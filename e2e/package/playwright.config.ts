import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: './support/setup.ts',
  outputDir: '../../test-results/package',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous for apt and npm, and tight for each step in a window.
  timeout: 600_000,
  expect: { timeout: 30_000 },
});
