import { join } from 'node:path';
import { compare } from './figures.mjs';
import { BARE, GAME, withProfile, withWindow } from './window.mjs';

/** @import { Report } from './figures.mjs' */
/** @import { OpenWindow } from './window.mjs' */

const LAUNCHES = 9;

/** One for each way of getting fonts: Latin and Cyrillic are bundled, and Japanese is the system's. */
const LANGUAGES = ['en-US', 'ru', 'ja'];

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
  /** @type {number[]} */
  const bare = [];
  /** @type {Map<string, number[]>} */
  const games = new Map(LANGUAGES.map((language) => [language, []]));
  await withProfile(async (profiles) => {
    for (let count = 0; count <= LAUNCHES; count++) {
      for (const [language, times] of games)
        times.push(await withWindow(GAME, timeToMenu, join(profiles, language), language));
      bare.push(await withWindow(BARE, timeToMenu, join(profiles, 'bare')));
    }
  });
  // The first launch of each creates its profile and fills the disk cache.
  return Object.fromEntries(
    [...games].map(([language, times]) => [
      `Launch to the menu, ${language}`,
      { ...compare(times.slice(1), bare.slice(1), 'ms'), goal: '≤ 1.2×' },
    ]),
  );
}
