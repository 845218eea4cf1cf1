// Plays a real game to its middle and photographs it for the README. Runs on Electron's Node.
import { join } from 'node:path';
import { App } from '../e2e/support/app.ts';
import { Player } from '../e2e/support/player.ts';
import { notice, projectRoot } from './lib/process.mjs';

const PICTURE = join(projectRoot, 'docs/battle.png');
const SIZE = { width: 1366, height: 720 };
const FLEET = ['B2 across', 'D9 down', 'I2 across', 'E2 down', 'F5 across'];
const ROUNDS = { fewest: 18, most: 28 };

/**
 * Whether the Captain has sunk a ship and set another on fire, and the battle is still open.
 * @type {(player: Player) => Promise<boolean>}
 */
async function isWorthShowing(player) {
  const marks = Object.values(await player.ownBoard.marks());
  const wrecks = new Set(marks.filter((mark) => mark.endsWith(' sunk')));
  const burning = marks.some((mark) => mark.startsWith('hit') && !wrecks.has(mark));
  return burning && wrecks.size > 0 && wrecks.size < 3;
}

/**
 * The computer's play is not staged, so some games never make a good picture.
 * @type {(player: Player) => Promise<boolean>}
 */
async function playToTheMiddle(player) {
  const { enemy } = await player.newGame({ rules: 'Classic', opponent: 'Captain', fleet: FLEET });
  const [carrier = [], battleship = [], , destroyer = []] = enemy.fleet.map(({ cells }) => cells);
  const [, first = '', second = '', aim = ''] = carrier;
  await player.fire(...destroyer, ...battleship, first);
  for (let round = 9; round < ROUNDS.most; round++) {
    // A stride that shares no factor with the 83 cells of water scatters the misses.
    await player.fire(enemy.water[(round * 31) % enemy.water.length] ?? '');
    if (round < ROUNDS.fewest || !(await isWorthShowing(player))) continue;
    await player.fire(second);
    await player.enemyBoard.cell(aim).hover();
    return isWorthShowing(player);
  }
  return false;
}

const app = await App.create();
try {
  await app.launch();
  await app.page.emulateMedia({ colorScheme: 'dark' });
  await app.page.setViewportSize(SIZE);
  const player = new Player(app);
  while (!(await playToTheMiddle(player))) await player.press('Menu');
  await app.page.screenshot({ path: PICTURE });
  notice(`Wrote ${PICTURE}`);
} finally {
  await app.dispose();
}
