// Times are taken in the pages, whose clocks agree, so that the harness's own delays are left out.
import type { Locator, Page } from '@playwright/test';
import {
  awaitAnswer,
  awaitMover,
  GUEST,
  HOST,
  invite,
  paste,
  untouched,
  type ConnectionMode,
} from '../../e2e/support/friends.ts';
import type { Pair } from '../../e2e/support/pair.ts';
import type { Player } from '../../e2e/support/player.ts';

/** Starts watching. The function that it gives waits for the time of the first frame with `words`. */
export async function watchFor(page: Page, words: string): Promise<() => Promise<number>> {
  const sighting = await page.evaluateHandle((words) => {
    const time = new Promise<number>((resolve, reject) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('main')?.textContent.includes(words)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      observer.observe(document.body, { childList: true, characterData: true, subtree: true });
      setTimeout(() => reject(new Error(`“${words}” never showed.`)), 60_000);
    });
    return { time };
  }, words);
  return () => sighting.evaluate(({ time }) => time);
}

/** Gives the time of the click. */
export const click = (control: Locator): Promise<number> =>
  control.evaluate((element: HTMLElement) => {
    const time = Date.now();
    element.click();
    return time;
  });

/** From both menus. */
export async function timeJoin(
  { hostApp, guestApp, host, guest }: Pair,
  reach: ConnectionMode,
): Promise<number> {
  await paste(guest, await invite(host, { reach }));
  const sightings = [await watchFor(hostApp.page, GUEST), await watchFor(guestApp.page, HOST)];
  const start = await click(guest.button('Join game'));
  return Math.max(...(await Promise.all(sightings.map((seen) => seen())))) - start;
}

/** Times a miss by whoever has the turn, up to its answer. `around` fires it, and gives the start. */
async function miss(
  { host, guest }: Pair,
  around: (waiter: Player, fire: () => Promise<number>) => Promise<number>,
): Promise<number> {
  const turn = await awaitMover(host, guest);
  const [cell] = turn ? (await untouched(turn[1])).water : [];
  if (!turn || !cell) throw new Error('The game ended too soon.');
  const [mover, waiter] = turn;
  const answered = await watchFor(mover.target.page(), `Your shot: ${cell},`);
  const start = await around(waiter, () => click(mover.enemyBoard.cell(cell)));
  const time = (await answered()) - start;
  await awaitAnswer(mover, waiter, cell);
  return time;
}

export const timeShot = (pair: Pair): Promise<number> => miss(pair, (_, fire) => fire());

/** From Continue, in an app that was killed, to the answer to a shot that was fired meanwhile. */
export const timeReturn = (pair: Pair): Promise<number> =>
  miss(pair, async (waiter, fire) => {
    const app = waiter === pair.host ? pair.hostApp : pair.guestApp;
    await app.kill();
    await fire();
    await app.launch();
    return click(waiter.button('Continue'));
  });
