import { setTimeout as sleep } from 'node:timers/promises';
import { enemyFleet, fire, startBattle } from './player.mjs';
import { processorSeconds } from './processes.mjs';
import { BARE, GAME, withWindow } from './window.mjs';

/** @import { Report } from './figures.mjs' */
/** @import { OpenWindow } from './window.mjs' */

/** Long enough for the enemy's reply and its sound to end. */
const SETTLE_MS = 4000;
/** The half minute after the last input, and the surf's fading. */
const REST_MS = 33_000;
const SECONDS = 10;

/** @type {(window: OpenWindow) => Promise<string>} */
async function shareOfCore({ pid }) {
  const before = processorSeconds(pid);
  await sleep(SECONDS * 1000);
  return `${((100 * (processorSeconds(pid) - before)) / SECONDS).toFixed(1)}%`;
}

/** @type {(window: OpenWindow) => Promise<{ moving: string, resting: string }>} */
async function leaveAlone(window) {
  await window.page.keyboard.press('Shift');
  const rested = sleep(REST_MS);
  await sleep(SETTLE_MS);
  if (await window.page.evaluate(() => document.getAnimations().length === 0))
    throw new Error('Nothing is moving, so nothing could come to rest.');
  const moving = await shareOfCore(window);
  await rested;
  return { moving, resting: await shareOfCore(window) };
}

/** @returns {Promise<Report>} */
export async function idle() {
  const title = await withWindow(GAME, leaveAlone);
  const battle = await withWindow(GAME, async (window) => {
    await startBattle(window.page);
    for (const [target] of enemyFleet(window)) await fire(window.page, { target, hurry: true });
    return leaveAlone(window);
  });
  const bare = await withWindow(BARE, (window) => sleep(SETTLE_MS).then(() => shareOfCore(window)));
  /** @type {(game: string, goal?: string) => Report[string]} */
  const row = (game, goal = '') => ({ game, bare, result: game, goal });
  return {
    'Processor at rest, title': row(title.resting, '< 2%'),
    'Processor at rest, battle with fires': row(battle.resting, '< 2%'),
    'Processor while wakes move': row(title.moving),
    'Processor while fires burn, with surf': row(battle.moving),
  };
}
