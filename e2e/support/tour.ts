import { join } from 'node:path';
import { projectRoot } from '../../scripts/lib/process.mjs';
import { ARSENAL } from '../../src/core/rules/rules.ts';
import type { App } from './app.ts';
import { fixSeeds } from './chance.ts';
import { answerDrill, finishSet, hideShip } from './drills.ts';
import type { Player } from './player.ts';
import { seedGame, seedShots } from './seed.ts';
import { settle } from './sight.ts';
import { chooseFromMenu } from './window.ts';

export const IMPORTED_FILE = join(projectRoot, 'src/main/transfer/samples/version-1.json');

interface Stop {
  readonly name: string;
  /** Goes there from the stop before. */
  readonly go: (player: Player, app: App) => Promise<unknown>;
  /** A heading, or other text, that shows only once the stop is fully drawn. */
  readonly shows: string | RegExp;
}

async function openReview(player: Player, { page }: App): Promise<void> {
  await player.press('Review');
  await page.getByRole('region', { name: 'Lesson' }).getByRole('heading', { level: 3 }).waitFor();
}

const enterPuzzle = ({ page }: App, grid: string): Promise<void> =>
  page
    .getByRole('textbox', { name: 'Puzzle as text' })
    .fill(`3,2,2,1,1,1 4,0,3,2,0,1 3,1,2,1,1,2 ${grid}`);

/** Every screen and dialog, empty and full. A screen added here gets each check in e2e/sweeps. */
const STOPS: readonly Stop[] = [
  { name: 'menu', go: async () => {}, shows: 'Can you beat Cadet?' },
  { name: 'the Voyage’s chart', go: (player) => player.press('Voyage'), shows: 'Start mission' },
  {
    name: 'empty Resume',
    go: (player) => player.press('Menu', 'Resume'),
    shows: 'No unfinished games',
  },
  {
    name: 'empty Statistics',
    go: (player) => player.press('Menu', 'Statistics'),
    shows: 'No finished games',
  },
  { name: 'a drill', go: (player) => player.press('Menu', 'Training'), shows: 'You have one shot' },
  { name: 'an answered drill', go: answerDrill, shows: 'All odds' },
  {
    name: 'the result of a set',
    async go(player) {
      await player.press('Finish a ship');
      await finishSet(player);
    },
    shows: 'Next set',
  },
  { name: 'a ship to hide', go: (player) => player.press('Hide a ship'), shows: 'Send Admiral' },
  { name: 'a hiding place judged', go: hideShip, shows: 'Your place' },
  {
    name: 'no mistakes to practise',
    go: (player) => player.press('Your own mistakes'),
    shows: 'Other drills',
  },
  {
    name: 'How to play',
    go: (player) => player.press('Menu', 'How to play'),
    shows: 'What the enemy hid',
  },
  { name: 'Settings', go: (player) => player.press('Menu', 'Settings'), shows: 'Player name' },
  { name: 'New game', go: (player) => player.press('Done', 'New game'), shows: 'Who fires first' },
  {
    name: 'placement',
    async go(player) {
      for (const name of ['Classic', 'Captain']) await player.radio(name).check();
      await player.press('Place fleet');
    },
    shows: 'Place your fleet',
  },
  {
    name: 'battle, with a wreck, a hit, a miss and a refusal',
    async go(player) {
      await player.press('Clear');
      await player.place('B2 h', 'D7 v', 'E2 v', 'I4 h', 'A9 v');
      const { enemy } = await player.startBattle();
      const wreck = enemy.fleet.slice(-1).flatMap(({ cells }) => cells);
      await player.fire(...wreck, ...enemy.shipCells.slice(0, 1), ...enemy.water.slice(0, 1));
      await player.enter('K1');
    },
    shows: 'K1 is off the board',
  },
  { name: 'asking for a hint', go: (player) => player.press('Hint'), shows: 'Take a hint?' },
  { name: 'hint', go: (player) => player.confirm('Show hint'), shows: 'Press Hint again' },
  { name: 'the odds', go: (player) => player.press('Hint'), shows: /\d+%/ },
  {
    name: 'shortcuts',
    go: (player) => player.press('Keyboard shortcuts'),
    shows: 'Show this list',
  },
  {
    name: 'menu with a saved game',
    go: (player) => player.press('Done', 'Menu'),
    shows: 'Continue',
  },
  { name: 'Resume', go: (player) => player.press('Resume'), shows: 'Delete' },
  { name: 'deleting', go: (player) => player.press('Delete'), shows: 'Delete this game?' },
  {
    name: 'resigning',
    go: (player) => player.press('Cancel', 'Continue', 'Resign'),
    shows: 'Resign this game?',
  },
  { name: 'the end', go: (player) => player.confirm('Resign'), shows: 'to earn a rank' },
  {
    name: 'the boards at the end',
    go: (player) => player.press('See the boards'),
    shows: 'would have needed',
  },
  { name: 'review', go: openReview, shows: 'Full analysis' },
  { name: 'full analysis', go: (player) => player.press('Full analysis'), shows: 'Likeliest:' },
  { name: 'Statistics', go: (_, app) => chooseFromMenu(app, 'Statistics'), shows: 'Game history' },
  {
    name: 'clearing the history',
    go: (player) => player.press('Clear history'),
    shows: 'Clear the whole history?',
  },
  {
    name: 'daily challenge',
    go: (player) => player.press('Cancel', 'Menu', 'Daily challenge'),
    shows: 'Streak',
  },
  {
    name: 'Play a friend',
    go: (player) => player.press('Menu', 'Play a friend'),
    shows: 'No account',
  },
  { name: 'Invite', go: (player) => player.press('Invite'), shows: 'IP address' },
  {
    name: 'Join, with no invitation',
    go: (player) => player.press('Back', 'Join', 'Join game'),
    shows: 'Paste or type',
  },
  {
    name: 'Phone or tablet',
    go: (player) => player.press('Back', 'Phone or tablet'),
    shows: 'in a browser',
  },
  {
    name: 'a refused code',
    go: (player) => player.press('Back', 'Challenge code', 'Place fleet'),
    shows: 'Paste or type',
  },
  {
    name: 'a known friend',
    async go(player, app) {
      await player.press('Cancel', 'Menu');
      await app.database.execute(
        `INSERT INTO settings VALUES ('friend_${'ab'.repeat(32)}', '{"name":"Harbour"}')`,
      );
      await player.press('Play a friend');
    },
    shows: 'no code needed',
  },
  { name: 'a friend’s new name', go: (player) => player.press('Rename'), shows: 'Only you see' },
  {
    name: 'a challenge to a friend',
    go: (player) => player.press('Cancel', 'Challenge'),
    shows: 'Send challenge',
  },
  {
    name: 'House rules',
    go: (player) => player.press('Back', 'Menu', 'New game', 'House rules'),
    shows: 'Add ship',
  },
  {
    name: 'New game for two, with a preset',
    async go(player) {
      await player.radio('A salvo').check();
      await player.press('Save preset');
      await player.chooseHandovers('House rules');
    },
    shows: 'Second player',
  },
  { name: 'handover', go: (player) => player.press('Place fleet'), shows: 'Pass to' },
  {
    name: 'a salvo being marked',
    async go(player) {
      await player.press('I am ready', 'Fleet ready', 'I am ready', 'Start battle', 'I am ready');
      await player.enemyBoard.cell('B2').click();
    },
    shows: '4 of 5 shots left',
  },
  {
    name: 'an import’s question',
    async go(_, app) {
      await app.electron.evaluate(({ dialog }, file) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
      }, IMPORTED_FILE);
      await chooseFromMenu(app, 'Import games…');
    },
    shows: 'Whose games are these?',
  },
  { name: 'an import’s report', go: (player) => player.press('These are mine'), shows: 'Done' },
  {
    name: 'a history of several rules',
    async go(player, app) {
      await player.press('Done');
      await chooseFromMenu(app, 'Statistics');
      await app.page
        .getByRole('table', { name: 'Game history' })
        .getByRole('button')
        .first()
        .focus();
    },
    shows: 'Game history',
  },
  {
    name: 'placement, with weapons',
    async go(player) {
      await player.press('Menu', 'New game');
      for (const name of ['Arsenal', 'Cadet']) await player.radio(name).check();
      await player.press('Place fleet');
    },
    shows: 'Depth charges',
  },
  {
    name: 'a weapon being aimed, after sonar and depth charges',
    async go(player, app) {
      await player.press('Back', 'Menu');
      await seedGame(app, ARSENAL);
      await seedShots(app, 'sonar H3', 'B3', 'E7', 'charges C5 across', 'A9', 'F9');
      await player.resume('Arsenal against Cadet');
      await player.radio('Depth charges').check();
      await player.enemyBoard.cell('E2').focus();
    },
    shows: 'Barrage',
  },
  {
    name: 'review, with weapons',
    async go(player, app) {
      await player.resign();
      await openReview(player, app);
    },
    shows: 'Full analysis',
  },
  {
    name: 'the guided battle',
    async go(player, app) {
      await chooseFromMenu(app, 'New game');
      await player.press('Menu', 'Voyage', 'Start mission');
    },
    shows: 'Pick any cell',
  },
  {
    name: 'a mission’s debriefing',
    async go(player, app) {
      const [last = '', ...rest] = (await app.database.latestGame()).enemy.shipCells;
      await player.press('Voyage');
      await seedShots(app, ...rest);
      await player.press('Continue');
      await player.enter(last);
    },
    shows: 'Next mission',
  },
  {
    name: 'Puzzles',
    async go(player, app) {
      await chooseFromMenu(app, 'New game');
      await player.press('Menu', 'Puzzles');
    },
    shows: 'Today’s puzzle',
  },
  {
    name: 'a puzzle being entered',
    async go(player, app) {
      await player.press('Enter a puzzle');
      await enterPuzzle(app, '.'.repeat(36));
    },
    shows: 'Rows: 10 of 10',
  },
  { name: 'two solutions', go: (player) => player.press('Play puzzle'), shows: 'more than one' },
  {
    name: 'a puzzle, with a hint',
    async go(player, app) {
      await player.press('Back to the grid');
      await enterPuzzle(app, '<#>..o/....../^...<>/v.o.../....../......');
      await player.press('Play puzzle', 'Hint');
    },
    shows: 'Press Hint again',
  },
  {
    name: 'a solved puzzle',
    async go(_, { page }) {
      await page.getByRole('gridcell', { name: /^F4,/ }).click({ button: 'right' });
    },
    shows: 'Back to Puzzles',
  },
];

/** Visits every stop from the menu of a new profile, and runs `check` at each. */
export async function tour(
  app: App,
  player: Player,
  check: (name: string) => Promise<void>,
): Promise<void> {
  for (const { name, go, shows } of STOPS) {
    // Afresh each time, as a drill may or may not have been fetched ahead.
    await fixSeeds(app);
    await go(player, app);
    // Some wait for Admiral's trials, which run at a low priority.
    await app.page.getByText(shows).first().waitFor({ timeout: 120_000 });
    await settle(app.page);
    await check(name);
  }
}
