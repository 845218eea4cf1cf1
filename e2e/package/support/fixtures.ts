import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { withTwoHomes, type TwoHomes } from '../../support/network/two-homes.ts';
import { addAccount, removeAccount, type Account } from './account.ts';
import { InstalledApp } from './installed-app.ts';

interface Fixtures {
  /** A new ordinary user. List it before `app`, so that it outlives the app. */
  account: Account;
  /** Not yet launched. */
  app: InstalledApp;
  /** A second user, with an app that is not yet launched. */
  friend: { account: Account; app: InstalledApp };
  /** List it before the apps that run in it. */
  homes: TwoHomes;
  /** An empty folder, away from the checkout. */
  folder: string;
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from the pattern. */
export const test = base.extend<Fixtures>({
  account: async ({}, use) => {
    const account = await addAccount();
    await use(account);
    await removeAccount(account);
  },

  app: async ({}, use) => {
    const app = new InstalledApp();
    await use(app);
    await app.dispose();
  },

  friend: async ({}, use) => {
    const friend = { account: await addAccount(), app: new InstalledApp() };
    await use(friend);
    await friend.app.dispose();
    await removeAccount(friend.account);
  },

  homes: ({}, use) => withTwoHomes({}, use),

  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'battleship-package-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

export { expect };
