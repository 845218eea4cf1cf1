import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { fire, startBattle } from './player.mjs';
import { processorSeconds } from './processes.mjs';
import { BARE, GAME, withWindow } from './window.mjs';

/** @import { Report } from './figures.mjs' */
/** @import { OpenWindow } from './window.mjs' */

const SHOTS = 5;
/** Long enough for the enemy's reply and its sound to end. */
const SETTLE_MS = 4000;
const SECONDS = 10;

/** @type {(window: OpenWindow) => Promise<string>} */
async function shareOfCore({ pid }) {
  await sleep(SETTLE_MS);
  const before = processorSeconds(pid);
  await sleep(SECONDS * 1000);
  return `${((100 * (processorSeconds(pid) - before)) / SECONDS).toFixed(1)}%`;
}

/** @returns {Promise<Report>} */
export async function idle() {
  const game = await withWindow(GAME, async (window) => {
    await startBattle(window.page);
    for (let shot = 0; shot < SHOTS; shot++) await fire(window.page);
    await expect(window.page.getByRole('textbox', { name: 'Target' })).toBeFocused();
    return shareOfCore(window);
  });
  const bare = await withWindow(BARE, shareOfCore);
  return { 'Processor when idle': { game, bare, result: game, goal: '< 2%' } };
}
