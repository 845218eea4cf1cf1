import { setTimeout as sleep } from 'node:timers/promises';
import { compare, ratio, spread } from './figures.mjs';
import { fire, leaveBattle, startBattle } from './player.mjs';
import { megabytes } from './processes.mjs';
import { BARE, GAME, withWindow } from './window.mjs';

/** @import { Report } from './figures.mjs' */
/** @import { OpenWindow } from './window.mjs' */

const GAMES = 20;
/** No game of Classic can end this soon. */
const MID_GAME_SHOTS = 16;
const SETTLE_MS = 1000;

/** @type {(window: OpenWindow) => Promise<number[]>} */
async function playGames({ page, pid }) {
  const samples = [];
  while (samples.length < GAMES) {
    await startBattle(page);
    for (let shot = 0; shot < MID_GAME_SHOTS; shot++) await fire(page, { hurry: true });
    await sleep(SETTLE_MS);
    samples.push(megabytes(pid));
    // Drawing animations in software is most of the run's time.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    while (await fire(page, { hurry: true }));
    await leaveBattle(page);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
  }
  return samples;
}

/** @type {(window: OpenWindow) => Promise<number>} */
const weigh = ({ pid }) => sleep(SETTLE_MS).then(() => megabytes(pid));

/** @returns {Promise<Report>} */
export async function memory() {
  const before = await withWindow(BARE, weigh);
  const games = await withWindow(GAME, playGames);
  const bare = [before, await withWindow(BARE, weigh)];
  console.error(`MB in each game: ${games.map(Math.round).join(' ')}`);
  const [early, late] = [games.slice(5, 10), games.slice(-5)];
  return {
    'Memory, first game': { ...compare(games.slice(0, 1), bare, 'MB'), goal: '≤ 1.35×' },
    'Memory, all 20 games': { ...compare(games, bare, 'MB'), goal: '≤ 1.35×' },
    'Memory, games 16–20 over 6–10': {
      game: spread(late, 'MB'),
      result: ratio(late, early),
      goal: 'flat',
    },
  };
}
