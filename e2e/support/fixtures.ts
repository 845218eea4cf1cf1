import { expect, test as base } from '@playwright/test';
import { App } from './app.ts';
import { Player } from './player.ts';

interface Fixtures {
  /** `test.use({ animated: true })` plays at the Speed setting instead of instantly. */
  animated: boolean;
  /** Launched, and showing the menu. The test fails if it is left with any `problems`. */
  app: App;
  player: Player;
}

export const test = base.extend<Fixtures>({
  animated: [false, { option: true }],

  app: async ({ animated }, use) => {
    const app = await App.create({ animated });
    try {
      await app.launch();
      await use(app);
    } finally {
      await app.dispose();
    }
    expect(app.problems).toEqual([]);
  },

  player: ({ app }, use) => use(new Player(app)),
});

export { expect };
