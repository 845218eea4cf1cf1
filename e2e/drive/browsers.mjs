// Plays a whole game as the guest in Firefox and in WebKit, with animation, and photographs it.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { notice, projectRoot, SetupError } from '../../scripts/lib/process.mjs';
import { canBuildHomes, NEEDS_HOMES } from '../support/network/two-homes.ts';
import { firefox, webKit } from '../support/other-browsers.ts';
import { showCode, withHost } from '../support/phone.ts';

/** @typedef {import('../support/other-browsers.ts').OtherBrowser} OtherBrowser */

const FOLDER = join(projectRoot, 'test-results/browsers');
const PATIENCE = { timeout: 30_000, intervals: [200] };

/** @type {(browser: OtherBrowser, words: string) => Promise<void>} */
const shows = (browser, words) =>
  expect.poll(() => browser.evaluate('document.body.innerText'), PATIENCE).toContain(words);

/**
 * Presses the first button or cell whose name begins so, once it is there.
 * @type {(browser: OtherBrowser, name: string) => Promise<void>}
 */
async function press(browser, name) {
  const find = `JSON.stringify([...document.querySelectorAll('button, [role=gridcell]')]
    .find((it) => (it.ariaLabel ?? it.innerText).trim().startsWith(${JSON.stringify(name)}))
    ?.getBoundingClientRect() ?? null)`;
  await expect.poll(() => browser.evaluate(find), PATIENCE).not.toBe('null');
  /** @type {unknown} */
  const box = JSON.parse(await browser.evaluate(find));
  const { x, y, width, height } = /** @type {DOMRect} */ (box);
  const actions = [
    { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  await browser.perform([{ type: 'pointer', id: 'thumb', actions }]);
}

/** @type {(engine: string, open: typeof firefox) => Promise<void>} */
const play = (engine, open) =>
  withHost({}, async (app, host, { laptop }) => {
    const browser = await open(laptop);
    /** @type {(name: string) => Promise<void>} */
    const photograph = async (name) =>
      writeFile(join(FOLDER, `${engine}-${name}.png`), await browser.screenshot(), 'base64');
    try {
      await browser.goto(await showCode(host, 'Arsenal'));
      await shows(browser, 'Join game');
      await browser.evaluate(`String(window.faults = [], ['error', 'unhandledrejection'].map(
        (type) => addEventListener(type, (it) => faults.push(it.message ?? String(it.reason)))))`);
      for (const name of ['Join game', 'Shuffle']) await press(browser, name);
      await photograph('placement');
      await press(browser, 'Start battle');
      await host.press('Place fleet', 'Shuffle', 'Start battle');
      await host.target.waitFor();
      const { setup, player, enemy } = await app.database.latestGame();
      for (const [round, cell] of player.shipCells.entries()) {
        if (round > 0 || setup.first === 0) {
          await host.ownTurn.waitFor();
          await host.enter(enemy.water[round] ?? '');
          await shows(browser, `shot: ${enemy.water[round] ?? ''}, miss`);
        }
        await shows(browser, 'Your turn');
        await press(browser, `${cell},`);
        if (round === 8) await photograph('battle');
        await press(browser, 'Fire');
      }
      await shows(browser, 'Victory');
      await host.heading('Defeat').waitFor();
      await host.press('Play again');
      await shows(browser, 'wants a rematch');
      await photograph('ending');
      await press(browser, 'Play again');
      await shows(browser, 'Place your fleet');
      expect(await browser.evaluate('faults.join()')).toBe('');
      notice(`${engine} won its game: ${await browser.evaluate('navigator.userAgent')}`);
    } finally {
      await photograph('last').finally(() => browser.close());
    }
  });

/** @type {(args: string[]) => Promise<void>} */
export async function playInBrowsers(args) {
  if (!canBuildHomes()) throw new SetupError(NEEDS_HOMES);
  await mkdir(FOLDER, { recursive: true });
  for (const [engine, open] of Object.entries({ firefox, webkit: webKit }))
    if (args.length === 0 || args.includes(engine)) await play(engine, open);
  notice(`The pictures are in ${FOLDER}.`);
}
