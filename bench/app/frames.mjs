import { compare } from './figures.mjs';
import { enemyFleet, fire, leaveBattle, startBattle } from './player.mjs';
import { BARE, GAME, withWindow } from './window.mjs';

/** @import { Page } from '@playwright/test' */
/** @import { Report } from './figures.mjs' */
/** @import { OpenWindow } from './window.mjs' */

/** @typedef {{ traceEvents: { name: string, ph: string, ts: number }[] }} Trace */

const SINKINGS = 5;
const SINKING_MS = 1800;
/** Long enough for the enemy's reply and any earlier sinking to end. */
const SETTLE_MS = 3000;

/**
 * Frames a second in each span that `act` measures as "watched". It counts what the compositor
 * draws, since `requestAnimationFrame` can keep time while frames are being dropped.
 * @type {(window: OpenWindow, act: (page: Page) => Promise<void>) => Promise<number[]>}
 */
async function frameRates({ browser, page }, act) {
  await browser.startTracing(page, { categories: ['viz', 'blink.user_timing'] });
  await act(page);
  /** @type {unknown} */
  const trace = JSON.parse((await browser.stopTracing()).toString());
  const { traceEvents } = /** @type {Trace} */ (trace);
  /** @type {(name: string, phase: string) => number[]} */
  const times = (name, phase) =>
    traceEvents
      .filter((event) => event.name === name && event.ph === phase)
      .map(({ ts }) => ts / 1e6)
      .sort((a, b) => a - b);
  const [frames, ends] = [times('Display::DrawAndSwap', 'X'), times('watched', 'e')];
  if (frames.length === 0) throw new Error('The trace holds no frames.');
  return times('watched', 'b').map((start, index) => {
    const end = ends[index];
    if (end === undefined) throw new Error('The trace was cut short.');
    return frames.filter((time) => time >= start && time < end).length / (end - start);
  });
}

/**
 * Waits for the next sinking, and measures it from its first frame to its last.
 * @type {(page: Page) => Promise<void>}
 */
async function watchSinking(page) {
  const found = await page.waitForFunction(() =>
    document
      .getAnimations()
      .find((each) => each instanceof CSSAnimation && each.animationName.endsWith('-sink')),
  );
  await found.evaluate(async (sinking) => {
    const start = performance.now() - Number(sinking?.currentTime);
    await sinking?.finished;
    performance.measure('watched', { start });
  });
}

/**
 * Sinks the largest ship of each game: first of its fleet, or last, with the shot that wins.
 * @type {(when: 'first' | 'last') => Promise<number[]>}
 */
const sinkLargest = (when) =>
  withWindow(GAME, async (window) => {
    const { page } = window;
    const rates = [];
    while (rates.length < SINKINGS) {
      await startBattle(page);
      const [largest = [], ...others] = enemyFleet(window);
      const cells = [...(when === 'last' ? others.flat() : []), ...largest];
      for (const target of cells.slice(0, -1)) await fire(page, { target, hurry: true });
      await page.waitForTimeout(SETTLE_MS);
      const act = async () => {
        await page.keyboard.type(`${cells.at(-1) ?? ''}\n`);
        await watchSinking(page);
      };
      rates.push(...(await frameRates(window, act)));
      await leaveBattle(page);
    }
    return rates;
  });

/** @type {(page: Page) => Promise<void>} */
async function slideButton(page) {
  for (let count = 0; count < SINKINGS; count++)
    await page.locator('button').evaluate(async (button, duration) => {
      const start = performance.now();
      await button.animate({ translate: '400px' }, duration).finished;
      performance.measure('watched', { start });
    }, SINKING_MS);
}

/** @returns {Promise<Report>} */
export async function frames() {
  const [first, last] = [await sinkLargest('first'), await sinkLargest('last')];
  const bare = await withWindow(BARE, (window) => frameRates(window, slideButton));
  return {
    'Frames while a carrier sinks': { ...compare(first, bare, 'a second'), goal: '60' },
    'The same, on the last shot': { ...compare(last, bare, 'a second'), goal: '60' },
  };
}
