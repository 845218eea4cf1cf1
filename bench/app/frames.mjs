/* global document */
import { compare } from './figures.mjs';
import { fire, leaveBattle, startBattle } from './player.mjs';
import { BARE, GAME, withWindow } from './window.mjs';

const SINKINGS = 5;
const SINKING_MS = 1300;

/**
 * Frames a second in each span that `act` measures as "watched". It counts what the compositor
 * draws, since `requestAnimationFrame` can keep time while frames are being dropped.
 */
async function frameRates({ browser, page }, act) {
  await browser.startTracing(page, { categories: ['viz', 'blink.user_timing'] });
  await act(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const times = (name, phase) =>
    traceEvents
      .filter((event) => event.name === name && event.ph === phase)
      .map(({ ts }) => ts / 1e6)
      .sort((a, b) => a - b);
  const [frames, ends] = [times('Display::DrawAndSwap', 'X'), times('watched', 'e')];
  if (frames.length === 0) throw new Error('The trace holds no frames.');
  return times('watched', 'b').map((start, index) => {
    const drawn = frames.filter((time) => time >= start && time < ends[index]);
    return drawn.length / (ends[index] - start);
  });
}

/** Waits out the sinking that has just begun, if there is one. */
const watchSinking = (page) =>
  page.evaluate(async () => {
    const sinking = document
      .getAnimations()
      .find(
        ({ animationName, currentTime }) => /founder$/.test(animationName) && currentTime < 150,
      );
    if (!sinking) return false;
    const start = performance.now() - sinking.currentTime;
    await sinking.finished;
    performance.measure('watched', { start });
    return true;
  });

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

async function slideButton(page) {
  for (let count = 0; count < SINKINGS; count++)
    await page.evaluate(async (duration) => {
      const start = performance.now();
      await document.querySelector('button').animate({ translate: '400px' }, duration).finished;
      performance.measure('watched', { start });
    }, SINKING_MS);
}

export async function frames() {
  const game = await withWindow(GAME, (window) => frameRates(window, sinkShips));
  const bare = await withWindow(BARE, (window) => frameRates(window, slideButton));
  return { 'Frames while a ship sinks': { ...compare(game, bare, 'a second'), goal: '≥ 0.9×' } };
}
