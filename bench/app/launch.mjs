import { compare } from './figures.mjs';
import { BARE, GAME, withProfile, withWindow } from './window.mjs';

/** @import { Report } from './figures.mjs' */
/** @import { OpenWindow } from './window.mjs' */

const LAUNCHES = 9;

/**
 * The largest paint is the title, which waits for its font and comes with the menu's buttons.
 * @type {(window: OpenWindow) => Promise<number>}
 */
async function timeToMenu({ page, startedAt }) {
  const paintedAt = await page.evaluate(
    /** @returns {Promise<number>} */
    () =>
      new Promise((resolve) => {
        new PerformanceObserver((paints) =>
          resolve(
            performance.timeOrigin +
              Math.max(...paints.getEntries().map(({ startTime }) => startTime)),
          ),
        ).observe({ type: 'largest-contentful-paint', buffered: true });
      }),
  );
  return paintedAt - startedAt;
}

/** @returns {Promise<Report>} */
export async function launch() {
  /** @type {[number[], number[]]} */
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
    'Launch to the menu': { ...compare(game.slice(1), bare.slice(1), 'ms'), goal: '≤ 1.25×' },
  };
}
