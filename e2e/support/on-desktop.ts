import { expect } from '@playwright/test';
import { App } from './app.ts';
import { canOpenDesktop, openDesktop, type Manager } from './desktop.ts';
import { test as base } from './fixtures.ts';

/** Here `app` is not launched yet, and will open on `desktop`. */
export const test = base.extend<{
  manager: Manager;
  pixels: { width: number; height: number };
  desktop: Awaited<ReturnType<typeof openDesktop>>;
}>({
  manager: ['openbox', { option: true }],
  pixels: [{ width: 1920, height: 1080 }, { option: true }],
  desktop: async ({ manager, pixels }, use) => {
    base.skip(!canOpenDesktop(manager), `Needs Xvfb, ${manager} and x11-utils.`);
    const desktop = await openDesktop(manager, pixels.width, pixels.height);
    await use(desktop);
    await desktop.close();
  },
  app: async ({ desktop }, use) => {
    const app = await App.create({ env: desktop.env });
    await use(app);
    await app.dispose();
    expect(app.problems).toEqual([]);
  },
});
