import { defineConfig } from '@playwright/test';

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  outputDir: '../../test-results/network',
  timeout: 240_000,
  // A dead link is known only by its silence, and routers are given up on slowly.
  expect: { timeout: 60_000 },
});
