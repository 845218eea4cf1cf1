// Plays the real app and photographs it into docs/pictures. Runs on Electron's Node.
import { join } from 'node:path';
import { MISSIONS } from '../../src/core/voyage/missions.ts';
import { App } from '../support/app.ts';
import { answerDrill } from '../support/drills.ts';
import { Player } from '../support/player.ts';
import { seedWonMission } from '../support/seed.ts';
import { IMPORTED_FILE } from '../support/tour.ts';
import { chooseFromMenu } from '../support/window.ts';
import { notice, projectRoot } from '../../scripts/lib/process.mjs';

const SIZE = { width: 1366, height: 768 };
const FLEET = ['B2 across', 'D9 down', 'I2 across', 'E2 down', 'F5 across'];
/** For odds and charts to arrive. */
const SETTLING_MS = 3000;
const MISSIONS_WON = 7;
const HINTS_FOLLOWED = 8;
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

/** @type {(player: Player) => Promise<void>} */
async function winAFirstGame(player) {
  const { enemy } = await player.newGame({ rules: 'Quick', opponent: 'Cadet' });
  await player.fire(...enemy.water.filter((_, index) => index % 5 === 0));
  await player.winGame();
}

/**
 * Ends the game, and opens its review on the worst moment.
 * @type {(app: App, player: Player) => Promise<void>}
 */
async function reviewAMistake(app, player) {
  const { page } = app;
  const { player: own, enemy } = await app.database.latestGame();
  // The Captain may win first, which makes as good a lesson.
  for (const cell of enemy.shipCells.filter((it) => !own.shots.includes(it)))
    if (!(await player.result.isVisible())) await player.fire(cell);
  await player.press('Review');
  await player.button('Next mistake').waitFor();
  await page.mouse.move(0, 0);
}

/** @type {(app: App, player: Player) => Promise<void>} */
async function importSampleGames({ electron }, player) {
  await electron.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [file] });
  }, IMPORTED_FILE);
  await player.press('Import games', 'These are mine', 'Done');
}

/**
 * Follows some hints, and stops at the reason for the next.
 * @type {(app: App, player: Player) => Promise<void>}
 */
async function solvePartOfAPuzzle({ page }, player) {
  await player.press('Menu', 'Puzzles');
  for (const name of ['8×8', 'Medium']) await player.radio(name).check();
  await player.press('Start puzzle');
  for (let hint = 0; ; hint++) {
    await player.press('Hint');
    await player.text('for the reason').waitFor();
    await player.press('Hint');
    if (hint === HINTS_FOLLOWED) break;
    await player.press('Hint');
    await player.text('done for you').waitFor({ state: 'hidden' });
  }
  await page.mouse.move(0, 0);
}

/** @type {(app: App, name: string) => Promise<void>} */
async function photograph({ page }, name) {
  const path = join(projectRoot, `docs/pictures/${name}.jpg`);
  await page.waitForTimeout(SETTLING_MS);
  await page.screenshot({ path, quality: 80 });
  notice(`Wrote ${path}`);
}

export async function screenshot() {
  const app = await App.create();
  try {
    await app.launch();
    await app.page.emulateMedia({ colorScheme: 'dark' });
    await app.page.setViewportSize(SIZE);
    const player = new Player(app);

    await player.press('Play a friend');
    await photograph(app, 'friends');
    await player.press('Menu', 'Daily challenge');
    await app.page.getByText(/^Par is /).waitFor({ timeout: 120_000 });
    await photograph(app, 'daily');
    await player.press('Menu');
    await player.chooseGame();
    await photograph(app, 'placement');
    await player.press('Back', 'Menu');
    await winAFirstGame(player);
    await photograph(app, 'victory');
    await player.press('Menu');
    while (!(await playToTheMiddle(player))) await player.press('Menu');
    await photograph(app, 'battle');

    await app.page.emulateMedia({ colorScheme: 'light' });
    await player.press('Menu');
    await photograph(app, 'title');
    await player.press('Continue');
    await player.awaitTurn();
    await reviewAMistake(app, player);
    await photograph(app, 'review');
    await chooseFromMenu(app, 'Statistics');
    await importSampleGames(app, player);
    await photograph(app, 'statistics');
    await player.press('Menu', 'Training', 'Finish a ship');
    await answerDrill(player);
    await photograph(app, 'training');

    await app.page.emulateMedia({ colorScheme: 'dark' });
    for (const mission of MISSIONS.slice(0, MISSIONS_WON)) await seedWonMission(app, mission);
    await player.press('Menu', 'Voyage');
    await photograph(app, 'voyage');
    await solvePartOfAPuzzle(app, player);
    await photograph(app, 'puzzle');
  } finally {
    await app.dispose();
  }
}
