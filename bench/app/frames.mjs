import { compare } from './figures.mjs';
import { fire, leaveBattle, startBattle } from './player.mjs';
import { BARE, GAME, withWindow } from './window.mjs';

/** @import { Page } from '@playwright/test' */
/** @import { Report } from './figures.mjs' */
/** @import { OpenWindow } from './window.mjs' */

/** @typedef {{ traceEvents: { name: string, ph: string, ts: number }[] }} Trace */

const SINKINGS = 5;
const SINKING_MS = 1300;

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
 * Waits out the sinking that has just begun, if there is one.
 * @type {(page: Page) => Promise<boolean>}
 */
const watchSinking = (page) =>
  page.evaluate(async () => {
    const sinking = document
      .getAnimations()
      .filter((animation) => animation instanceof CSSAnimation)
      .find(
        ({ animationName, currentTime }) =>
          animationName.endsWith('-sink') && Number(currentTime) < 150,
      );
    if (!sinking) return false;
    const start = performance.now() - Number(sinking.currentTime);
    await sinking.finished;
    performance.measure('watched', { start });
    return true;
  });

/** @type {(page: Page) => Promise<void>} */
async function sinkShips(page) {
  await startBattle(page);
  for (let seen = 0; seen < SINKINGS;) {
    if (await fire(page)) {
      if (await watchSinking(page)) seen++;
    } else {
      await leaveBattle(page);
      await startBattle(page);
    }
  }
}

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
  const game = await withWindow(GAME, (window) => frameRates(window, sinkShips));
  const bare = await withWindow(BARE, (window) => frameRates(window, slideButton));
  return { 'Frames while a ship sinks': { ...compare(game, bare, 'a second'), goal: '≥ 0.9×' } };
}
