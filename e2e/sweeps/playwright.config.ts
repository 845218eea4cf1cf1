// Tests that go over every screen, or at random. They are the longest, so `npm test` leaves them out.
import { defineConfig } from '@playwright/test';
import endToEnd from '../../playwright.config.ts';

export default defineConfig(endToEnd, {
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results/sweeps',
});
