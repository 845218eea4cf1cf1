import { expect, test as base } from '@playwright/test';
import { App } from './app.ts';
import { Namespace } from './network/namespace.ts';
import { Player } from './player.ts';

interface Fixtures {
  /** `test.use({ animated: true })` plays at the Speed setting instead of instantly. */
  animated: boolean;
  /** `test.use({ isolated: true })` cuts the app off from every network, where that is allowed. */
  isolated: boolean;
  /** Launched, and showing the menu. The test fails if it is left with any `problems`. */
  app: App;
  player: Player;
}

export const test = base.extend<Fixtures>({
  animated: [false, { option: true }],
  isolated: [false, { option: true }],

  app: async ({ animated, isolated }, use) => {
    const namespace = isolated ? await Namespace.createIfAllowed() : undefined;
    const app = await App.create({ animated, namespace });
    try {
      await app.launch();
      await use(app);
    } finally {
      await app.dispose();
      await namespace?.dispose();
    }
    expect(app.problems).toEqual([]);
  },

  player: ({ app }, use) => use(new Player(app)),
});

export { expect };
