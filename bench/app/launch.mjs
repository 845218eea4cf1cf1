import { compare } from './figures.mjs';
import { BARE, GAME, withProfile, withWindow } from './window.mjs';

const LAUNCHES = 9;

/** The largest paint is the title, which waits for its font and comes with the menu's buttons. */
async function timeToMenu({ page, startedAt }) {
  const paintedAt = await page.evaluate(
    () =>
      new Promise((resolve) => {
        new PerformanceObserver((paints) =>
          resolve(performance.timeOrigin + paints.getEntries().at(-1).startTime),
        ).observe({ type: 'largest-contentful-paint', buffered: true });
      }),
  );
  return paintedAt - startedAt;
}

export async function launch() {
  const [game, bare] = [[], []];
  await withProfile((gameProfile) =>
    withProfile(async (bareProfile) => {
      for (let count = 0; count <= LAUNCHES; count++) {
        game.push(await withWindow(GAME, timeToMenu, gameProfile));
        bare.push(await withWindow(BARE, timeToMenu, bareProfile));
      }
    }),
  );
  // The first launch of each creates its profile and fills the disk cache.
  return {
    'Launch to the menu': { ...compare(game.slice(1), bare.slice(1), 'ms'), goal: '≤ 1.3×' },
  };
}
