// A battle of any mode, as a scenario for kills: how it is played, what was shown, and what must be saved.
import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { modeOf } from '../../src/core/game/mode.ts';
import type { Random } from '../../src/core/random.ts';
import { firesSalvos, isArmed } from '../../src/core/rules/rules.ts';
import type { App } from './app.ts';
import type { RecordedGame } from './database.ts';
import { cellsFired, cellsIn, checkResults, isOver } from './kill-records.ts';
import type { Findings, ReadyMove, Scenario } from './kill.ts';
import { Phone } from './phone.ts';
import { Player, type Board } from './player.ts';

/** Who is to fire, and at which board. */
interface Turn {
  readonly side: 0 | 1;
  readonly player: Player;
  readonly board: Board;
}

/** All that differs between modes. */
export interface BattleMode {
  /** From the menu, until both fleets are placed. */
  start(): Promise<unknown>;
  /** What follows Continue, if the battle does not. */
  rejoin?(): Promise<void>;
  /** Waits for a turn. Gives nothing once the game is over. */
  awaitTurn(): Promise<Turn | undefined>;
  /** The log on a screen that outlives the kill. */
  otherLog?(): Promise<string[]>;
  /** How likely a shot is to be aimed at a ship. */
  readonly hitChance: number;
}

interface Shown {
  readonly log: string[];
  /** A handover covers the log, and tells the last turn itself. */
  readonly handover: string;
  readonly ended: boolean;
}

/** Those that need no direction. */
const WEAPONS = ['Air strike', 'Barrage', 'Sonar'];
const LOG_LINE = '[role=log] li';
const HANDOVER = '.handover';

/** The page reports each change, as it cannot be asked after a kill. */
async function watch(page: Page, onChange: (shown: Shown) => void): Promise<void> {
  await page.exposeFunction('showing', onChange);
  await page.evaluate(
    async ({ LOG_LINE, HANDOVER }) => {
      const { showing } = window as unknown as { showing: (shown: Shown) => Promise<void> };
      const texts = (selector: string) =>
        [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
      const send = () =>
        showing({
          log: texts(LOG_LINE),
          handover: texts(HANDOVER).join(),
          ended: texts('h2').some((it) => /^(Victory|Defeat|Mission (complete|failed))$/.test(it)),
        });
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => void send()).observe(document.body, changes);
      await send();
    },
    { LOG_LINE, HANDOVER },
  );
}

/** The lines that must be there again. A hunt drops the ending's, and a handover changes who "you" is. */
function storyOf(log: readonly string[], { setup }: RecordedGame): string[] {
  if (modeOf(setup) !== 'pass-and-play') return log.filter((line) => !line.endsWith(' wins!'));
  return log.flatMap((line) => /[A-Z]\d+[,:] \w+/.exec(line) ?? []);
}

async function canBuy(player: Player, weapon: string): Promise<boolean> {
  const titles = await player
    .radio(weapon)
    .evaluateAll((radios: HTMLElement[]) => radios.map(({ title }) => title));
  return titles.some((title) => !/you need|went down/.test(title));
}

/** Types the attack, or on a phone taps it. Gives the press that sends it. */
async function aim(player: Player, cells: string[], weapon?: string): Promise<ReadyMove['press']> {
  if (!(player instanceof Phone)) {
    await player.target.fill([weapon ?? [], cells].flat().join(' '));
    return () => player.target.page().keyboard.press('Enter');
  }
  if (weapon) await player.radio(weapon).tap();
  for (const cell of cells) await player.enemyBoard.cell(cell).tap();
  const box = await player.button('Fire').or(player.button('Fire salvo')).boundingBox();
  assert.ok(box, 'The phone has no Fire button.');
  return () => player.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

export function battleScenario(app: App, random: Random, mode: BattleMode): Scenario {
  const own = new Player(app);
  let game: RecordedGame;
  let shown: Shown;

  async function follow(): Promise<void> {
    shown = { log: [], handover: '', ended: false };
    await watch(app.page, (now) => (shown = { ...now, log: now.handover ? shown.log : now.log }));
  }

  async function chooseCells({ side, player, board }: Turn): Promise<string[]> {
    const { shipCells } = side === 0 ? game.enemy : game.player;
    const labels = await board.grid
      .locator('[aria-label*=", unknown"]')
      .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel ?? ''));
    const open = random.shuffled(labels.map((label) => label.replace(/,.*/, '')));
    // A hunt has single shots, and so no such prompt, whatever the rules.
    const [prompt = '1'] = firesSalvos(game.setup.rules)
      ? await player.text(/left to mark/).allTextContents()
      : [];
    return Array.from({ length: parseInt(prompt) }, () => {
      const hits = random.fraction() < mode.hitChance;
      const index = open.findIndex((cell) => shipCells.includes(cell) === hits);
      return open.splice(index, 1);
    }).flat();
  }

  async function start(): Promise<void> {
    await mode.start();
    await mode.awaitTurn();
    game = await app.database.latestGame();
    await follow();
  }

  async function prepareMove(): Promise<ReadyMove | undefined> {
    const turn = await mode.awaitTurn();
    if (!turn) return undefined;
    const { player } = turn;
    const weapon = random.pick(WEAPONS);
    const armed = isArmed(game.setup.rules) && (await canBuy(player, weapon));
    const press = await aim(player, await chooseCells(turn), armed ? weapon : undefined);
    const page = player.target.page();
    const log = page.locator(LOG_LINE);
    const next = log.nth(await log.count()).or(page.locator(HANDOVER));
    return { press, awaitShown: () => next.waitFor({ state: 'attached' }) };
  }

  async function recover(): Promise<Findings> {
    const { log, handover, ended } = shown;
    assert.ok(log.length > 0 || handover, 'The screen was not being watched.');
    const games = await app.database.games();
    const saved = games.find(({ setup }) => setup.id === game.setup.id);
    assert.ok(saved, 'The game is not saved.');
    const fired = cellsFired(saved);
    const seen = [log, (await mode.otherLog?.()) ?? []].map(cellsIn);
    for (const cells of seen)
      assert.deepEqual(fired.slice(0, cells.length), cells, 'A shot that was shown is not saved.');
    assert.ok(saved.finished || !ended, 'An ending that was shown is not saved.');
    await checkResults(app, games);
    const checked = Math.max(...seen.map((cells) => cells.length));
    const savedNotShown = !handover && fired.length > checked;
    if (isOver(saved)) return { checked, savedNotShown, finished: true };

    await own.press('Continue');
    await mode.rejoin?.();
    if (handover) {
      const again = await app.page.locator(HANDOVER).textContent();
      assert.equal(again?.trim(), handover, 'The handover tells another story.');
    }
    await mode.awaitTurn();
    await follow();
    const [before, after] = [storyOf(log, saved), storyOf(shown.log, saved)];
    assert.deepEqual(after.slice(0, before.length), before, 'The log tells another story.');
    return { checked, savedNotShown, finished: false };
  }

  return { start, prepareMove, recover };
}
