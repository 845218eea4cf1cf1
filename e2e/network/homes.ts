import { test } from '@playwright/test';
import { canBuildHomes, NEEDS_HOMES } from '../support/network/two-homes.ts';

/** Skips the file's tests where the homes cannot be built, or fails them if `CI` is set. */
export function requireHomes(): void {
  test.beforeEach(() => {
    if (canBuildHomes()) return;
    if (process.env.CI) throw new Error(NEEDS_HOMES);
    console.warn(`Skipped. ${NEEDS_HOMES}`);
    test.skip(true, NEEDS_HOMES);
  });
}
