// Measures a phone's page from another namespace. docs/developers/benchmarks.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Locator } from '@playwright/test';
import type { App } from '../../e2e/support/app.ts';
import { canBuildHomes, NEEDS_HOMES, type Computer } from '../../e2e/support/network/two-homes.ts';
import { launchChromium, Phone, showCode, withHost } from '../../e2e/support/phone.ts';
import type { Player } from '../../e2e/support/player.ts';
import { main, SetupError } from '../../scripts/lib/process.mjs';
import LANGUAGES from '../../src/locales/languages.json' with { type: 'json' };
import { describeMachine, ratio, spread } from '../app/figures.mjs';
import { click, watchFor } from '../remote/timings.ts';

const SHOTS = 30;
/** They end at different points of the page's cycle of retries. The last outlasts a browser's patience. */
const OUTAGES_MS = [1500, 4300, 7100, 7900, 8600, 40_000];
const LOCKS_MS = [2000, 8000, 8000];

interface Table {
  readonly host: Player;
  readonly phone: Phone;
  /** The cells where the host and the guest have yet to miss. */
  readonly water: readonly [string[], string[]];
}

/** From the menu to the phone's placement screen. Gives the phone, and the bytes that it was sent. */
async function join(host: Player, browser: Browser, locale: string): Promise<[Phone, number]> {
  const phone = await Phone.open(browser, { locale });
  const { page } = phone;
  const session = await page.context().newCDPSession(page);
  let bytes = 0;
  session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  page.on('websocket', (it) => it.on('framereceived', ({ payload }) => (bytes += payload.length)));
  await session.send('Network.enable');
  await page.goto(await showCode(host));
  await page.getByRole('button').tap();
  await page.getByRole('grid').waitFor();
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.fonts.ready);
  await host.button('Place fleet').waitFor();
  return [phone, bytes];
}

/** From the press that fires to the first frame with the answer. */
async function timeMiss(
  player: Player,
  cells: string[],
  between?: () => Promise<number>,
): Promise<number> {
  const cell = cells.pop() ?? '';
  const target: Locator = player.enemyBoard.cell(cell);
  await player.ownTurn.waitFor();
  if (player instanceof Phone) await target.tap();
  const answered = await watchFor(target.page(), `Your shot: ${cell},`);
  const fired = await click(target);
  const start = (await between?.()) ?? fired;
  return (await answered()) - start;
}

/** The guest fires with the cable out. Gives the time from its return to the answer. */
async function timeOutage(
  { host, phone, water }: Table,
  { cable }: Computer,
  ms: number,
): Promise<number> {
  await timeMiss(host, water[0]);
  await phone.ownTurn.waitFor();
  cable.pull();
  return timeMiss(phone, water[1], async () => {
    await sleep(ms);
    cable.plugIn();
    return Date.now();
  });
}

/** The host fires while the page is frozen with no network. Gives the time from its waking to its turn. */
async function timeLock(
  { host, phone, water }: Table,
  { cable }: Computer,
  ms: number,
): Promise<number> {
  const session = await phone.page.context().newCDPSession(phone.page);
  await phone.ownTurn.waitFor({ state: 'hidden' });
  const turn = await watchFor(phone.page, 'Your turn');
  await session.send('Debugger.enable');
  await session.send('Debugger.pause');
  cable.pull();
  await timeMiss(host, water[0]);
  await sleep(ms);
  cable.plugIn();
  const start = Date.now();
  await session.send('Debugger.disable');
  const time = (await turn()) - start;
  await timeMiss(phone, water[1]);
  return time;
}

async function measureDownloads(host: Player, browser: Browser): Promise<void> {
  for (const language of Object.keys(LANGUAGES)) {
    const [phone, bytes] = await join(host, browser, language);
    console.log(`Download before placing, ${language}: ${(bytes / 1000).toFixed(0)} KB`);
    await phone.page.context().close();
    await host.press('Menu');
  }
}

async function timePlay(app: App, host: Player, browser: Browser, laptop: Computer): Promise<void> {
  const [phone] = await join(host, browser, 'en-US');
  await host.press('Place fleet');
  for (const player of [host, phone]) await player.press('Shuffle', 'Start battle');
  await phone.target.waitFor();
  const { setup, player, enemy } = await app.database.latestGame();
  const table: Table = { host, phone, water: [[...enemy.water], [...player.water]] };
  if (setup.first === 1) await timeMiss(phone, table.water[1]);

  const [inWindow, onPhone, outages, locks]: [number[], number[], number[], number[]] = [
    [],
    [],
    [],
    [],
  ];
  for (let shot = 0; shot < SHOTS; shot++) {
    inWindow.push(await timeMiss(host, table.water[0]));
    onPhone.push(await timeMiss(phone, table.water[1]));
  }
  console.log(`Tap to answer: ${spread(onPhone, 'ms')}`);
  console.log(`The same in the window: ${spread(inWindow, 'ms')}, so ${ratio(onPhone, inWindow)}`);
  for (const ms of OUTAGES_MS) outages.push(await timeOutage(table, laptop, ms));
  console.log(`From the network’s return to playing: ${spread(outages, 'ms')}`);
  for (const ms of LOCKS_MS) locks.push(await timeLock(table, laptop, ms));
  console.log(`From unlocking to playing: ${spread(locks, 'ms')}`);
}

await main(async ([only]) => {
  if (only && only !== 'download') throw new SetupError('Usage: npm run bench -- phone [download]');
  if (!canBuildHomes()) throw new SetupError(NEEDS_HOMES);
  await withHost({}, async (app, host, { laptop }) => {
    const browser = await launchChromium(laptop);
    try {
      await measureDownloads(host, browser);
      if (!only) await timePlay(app, host, browser, laptop);
    } finally {
      await browser.close();
    }
  });
  console.log(`Electron ${process.versions.electron}, ${describeMachine()}. Medians, with ranges.`);
});
