// Every kind of play in which one app can be killed. A remote game has two, and is in kill-remote.ts.
import { formatCode } from '../../src/core/challenges/code.ts';
import type { Mode } from '../../src/core/game/mode.ts';
import type { Random } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import * as rules from '../../src/core/rules/rules.ts';
import { randomLayout } from '../../src/core/rules/shuffle.ts';
import { App } from './app.ts';
import { awaitMover } from './friends.ts';
import { battleScenario, type BattleMode } from './kill-battle.ts';
import { puzzleScenario } from './kill-puzzle.ts';
import type { KillTally, MakeScenario } from './kill.ts';
import { launchChromium, linkOn, Phone, showCode, withHost } from './phone.ts';
import { Board, Player } from './player.ts';
import { skipToLoss } from './seed.ts';

const RULE_SETS = [
  rules.QUICK,
  rules.CLASSIC,
  rules.ARSENAL,
  rules.SALVO,
  rules.SEA_BATTLE,
  rules.BATTLE_BOATS,
  rules.BATTLE_BOATS_MIXED,
];
const NAMES = ['Ada', 'Bob'] as const;

/** Gives each rule set in turn, so that a run of some length has them all. */
function rotation(random: Random): () => rules.Rules {
  let left: rules.Rules[] = [];
  return () => {
    if (left.length === 0) left = random.shuffled(RULE_SETS);
    return left.pop() as rules.Rules;
  };
}

interface Table {
  readonly app: App;
  readonly player: Player;
  readonly random: Random;
  readonly nextRules: () => rules.Rules;
}

const battle =
  (describe: (table: Table) => BattleMode): MakeScenario =>
  (app, random) => {
    const table = { app, player: new Player(app), random, nextRules: rotation(random) };
    return battleScenario(app, random, describe(table));
  };

/** With the usual `hitChance`, games are both won and lost. */
const againstComputer = (start: (table: Table) => Promise<unknown>, hitChance = 0.45) =>
  battle((table) => ({
    hitChance,
    start: () => start(table),
    async awaitTurn() {
      const { player } = table;
      await player.awaitTurn();
      if (await player.result.isVisible()) return undefined;
      return { side: 0, player, board: player.enemyBoard };
    },
  }));

export const solo = againstComputer(({ player, nextRules }) =>
  player.newGame({ rules: nextRules().name }),
);

const hunt = againstComputer(async ({ app, player, random }) => {
  await app.page.evaluate(() => window.battleship.changeSettings({ finishHunt: true }));
  await player.newGame({ rules: random.pick(['Quick', 'Classic', 'Arsenal']), first: 'Computer' });
  await skipToLoss(app);
  await player.press('Finish the hunt');
  await player.result.waitFor({ state: 'hidden' });
});

const challenge = againstComputer(async ({ app, player, random, nextRules }) => {
  const chosen = nextRules();
  const layout = unwrap(randomLayout(chosen, random));
  const code = formatCode({ rules: chosen, level: 'captain', first: 0, layout });
  await player.press('Play a friend', 'Challenge code');
  await app.page.getByRole('textbox', { name: 'Code' }).fill(code);
  await player.press('Place fleet', 'Shuffle', 'Start battle');
});

/** Today's, and then each day before. */
const daily = againstComputer(async ({ app, player }) => {
  await player.press('Daily challenge');
  await app.page.getByRole('gridcell', { selected: true }).focus();
  for (let played = (await app.database.games()).length; played > 0; played--)
    await app.page.keyboard.press('ArrowLeft');
  await player.press('Place fleet', 'Shuffle', 'Start battle');
});

/** The furthest that is open. Most are won, so that the run reaches the later ones. */
const mission = againstComputer(async ({ player }) => {
  await player.press('Voyage', 'Start mission');
  await player.position.or(player.target).waitFor();
  if (await player.position.isVisible()) await player.press('Shuffle', 'Start battle');
}, 0.75);

const atOneKeyboard = (shared: boolean) =>
  battle(({ app, player, nextRules }) => ({
    hitChance: 0.75,
    async start() {
      await player.press('New game');
      for (const name of [nextRules().name, 'Two players']) await player.radio(name).check();
      await app.page.getByRole('textbox', { name: 'First player' }).fill(NAMES[0]);
      await app.page.getByRole('textbox', { name: 'Second player' }).fill(NAMES[1]);
      await app.page.getByRole('checkbox', { name: 'Share the screen' }).setChecked(shared);
      await player.press('Place fleet', 'I am ready', 'Shuffle', 'Fleet ready');
      await player.press('I am ready', 'Shuffle', 'Start battle');
    },
    async awaitTurn() {
      const [turn, ready] = [player.text(/^\s*Your turn, /), player.button('I am ready')];
      await turn.or(ready).or(player.result).waitFor();
      if (await player.result.isVisible()) return undefined;
      if (await ready.isVisible()) await ready.click();
      const side = (await turn.innerText()).toLowerCase().includes('ada') ? 0 : 1;
      const grid = app.page.getByRole('grid', { name: `${NAMES[1 - side]}'s Fleet` });
      return { side, player, board: shared ? new Board(grid) : player.enemyBoard };
    },
  }));

const withPhone = (phone: Phone) =>
  battle(({ player: host, nextRules }) => ({
    hitChance: 0.75,
    async start() {
      await phone.join(await showCode(host, nextRules().name));
      await phone.press('Shuffle', 'Start battle');
      await host.press('Place fleet', 'Shuffle', 'Start battle');
    },
    async rejoin() {
      await phone.join(await linkOn(host));
      await host.target.waitFor();
    },
    async awaitTurn() {
      const [player] = (await awaitMover(host, phone)) ?? [];
      return player && { side: player === host ? 0 : 1, player, board: player.enemyBoard };
    },
    otherLog: () => phone.page.locator('[role=log] li').allTextContents(),
  }));

/** Launches an app on an empty folder, and hands it to `run` with the scenario to play. */
type Stage = (run: (app: App, scenario: MakeScenario) => Promise<KillTally>) => Promise<KillTally>;

const alone =
  (scenario: MakeScenario): Stage =>
  async (run) => {
    const app = await App.create();
    try {
      await app.launch();
      return await run(app, scenario);
    } finally {
      await app.dispose();
    }
  };

/** Only ever inside network namespaces. It is the computer that is killed. */
const phone: Stage = (run) =>
  withHost({}, async (app, _, { laptop }) => {
    const browser = await launchChromium(laptop);
    try {
      return await run(app, withPhone(await Phone.open(browser)));
    } finally {
      await browser.close();
    }
  });

export const KILL_MODES: Record<Exclude<Mode, 'remote'> | 'hunt' | 'puzzle', Stage> = {
  solo: alone(solo),
  hunt: alone(hunt),
  challenge: alone(challenge),
  daily: alone(daily),
  mission: alone(mission),
  'pass-and-play': alone(atOneKeyboard(false)),
  'shared-screen': alone(atOneKeyboard(true)),
  phone,
  puzzle: alone(puzzleScenario),
};
