import { defineConfig } from '@playwright/test';

const JOURNEY = /@journey/;
const TOP_LEVEL = '**/e2e/*.spec.ts';

// e2e/package and e2e/screen-reader need more than a build, and have configurations of their own.
export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Waits end as soon as they can. These bounds leave room for a slow, busy machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: [
    // The main paths through the app, which `npm test` runs.
    { name: 'journeys', testMatch: TOP_LEVEL, grep: JOURNEY },
    { name: 'thorough', testMatch: TOP_LEVEL, grepInvert: JOURNEY },
    // Over every screen, or at random.
    { name: 'sweeps', testDir: 'e2e/sweeps' },
    // A dead link is known only by its silence, and routers are given up on slowly.
    { name: 'network', testDir: 'e2e/network', expect: { timeout: 60_000 } },
  ],
});
