// Plays Classic against the Captain through the Target box.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ensureElectron } from '../../scripts/lib/electron.mjs';
import { projectRoot } from '../../scripts/lib/process.mjs';

/** @import { Page } from '@playwright/test' */
/** @import { Setup } from '../../src/core/game/game.ts' */
/** @import { OpenWindow } from './window.mjs' */

const SIZE = 10;
const READ_SETUP = `
  new (require('better-sqlite3'))(process.argv[1], { readonly: true })
    .prepare('SELECT setup FROM games ORDER BY rowid DESC').pluck().get()`;

const { executable } = await ensureElectron();

/**
 * The cells of each enemy ship in the latest game, largest first, read from the database.
 * @type {(window: OpenWindow) => string[][]}
 */
export function enemyFleet({ profile }) {
  const args = ['--input-type=commonjs', '--print', READ_SETUP, join(profile, 'battleship.db')];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  /** @type {unknown} */
  const setup = JSON.parse(execFileSync(executable, args, { cwd: projectRoot, env }).toString());
  const { rules, layouts } = /** @type {Setup} */ (setup);
  if (layouts[1] === 'sealed') throw new Error('The enemy’s fleet is not stored.');
  return layouts[1].map(({ cell, direction }, ship) =>
    Array.from({ length: rules.fleet[ship]?.length ?? 0 }, (_, along) => {
      const at = cell + along * (direction === 'across' ? 1 : SIZE);
      return `${String.fromCharCode(65 + Math.floor(at / SIZE))}${(at % SIZE) + 1}`;
    }),
  );
}

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/**
 * Plain DOM reads: a search by role on every shot would add to the memory being measured.
 * @type {(page: Page) => Promise<{ cells: string[], over: boolean }>}
 */
const readBattle = (page) =>
  page.evaluate(() => {
    const [grid, log] = [
      document.querySelector('[role=grid]'),
      document.querySelector('[role=log]'),
    ];
    if (!grid || !log) throw new Error('No battle is showing.');
    return {
      cells: [...grid.querySelectorAll('[role=gridcell]')].map(({ ariaLabel }) => ariaLabel ?? ''),
      over: log.textContent.includes('wins!'),
    };
  });

/**
 * Beside a hit if there is one, and otherwise along diagonals.
 * @type {(cells: string[]) => number | undefined}
 */
function chooseTarget(cells) {
  /** @type {(a: number, b: number) => number} */
  const distance = (a, b) =>
    Math.abs((a % SIZE) - (b % SIZE)) + Math.abs(Math.floor(a / SIZE) - Math.floor(b / SIZE));
  /** @type {(ending: string) => number[]} */
  const having = (ending) => [...cells.keys()].filter((cell) => cells[cell]?.endsWith(ending));
  const [open, hits] = [having(', unknown'), having(', hit')];
  return (
    open.find((cell) => hits.some((hit) => distance(cell, hit) === 1)) ??
    open.find((cell) => distance(cell, 0) % 3 === 2) ??
    open[0]
  );
}

/** @type {(page: Page) => Promise<void>} */
export async function startBattle(page) {
  await press(page, 'New game');
  for (const name of ['Classic', 'Captain'])
    await page.getByRole('radio', { name, exact: true }).check();
  await press(page, 'Place fleet');
  await press(page, 'Start battle');
  await page.getByRole('textbox', { name: 'Target' }).waitFor();
}

/** @type {(page: Page) => Promise<void>} */
export const leaveBattle = (page) => press(page, 'Menu');

/**
 * Fires and waits for the shell to land. Returns false once the game is over.
 * @type {(page: Page, options?: { target?: string, hurry?: boolean }) => Promise<boolean>}
 */
export async function fire(page, { target: name, hurry = false } = {}) {
  let battle = await readBattle(page);
  if (battle.over) return false;
  const target = name
    ? battle.cells.findIndex((label) => label.startsWith(`${name},`))
    : (chooseTarget(battle.cells) ?? -1);
  const before = battle.cells[target];
  if (before) await page.keyboard.type(before.replace(/,.*/, '\n'));
  while (!battle.over && battle.cells[target] === before) {
    await (hurry ? page.keyboard.press('Shift') : page.waitForTimeout(40));
    battle = await readBattle(page);
  }
  return !battle.over;
}
