import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // These have configurations of their own.
  testIgnore: '**/e2e/{network,package,screen-reader,sweeps}/**',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Waits end as soon as they can. These bounds leave room for a slow, busy machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
});
