import type { Locator, Page } from '@playwright/test';
import type { App } from '../../e2e/support/app.ts';
import { Player } from '../../e2e/support/player.ts';

const SHOTS = 5;

/** Milliseconds, by the page's clock, from a click to the frame after `count` elements match. */
export const timeClick = (control: Locator, selector: string, count = 1): Promise<number> =>
  control.evaluate(
    (element: HTMLElement, { selector, count }) =>
      new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => {
          if (document.querySelectorAll(selector).length < count) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(document.body, { childList: true, subtree: true });
        const start = performance.now();
        element.click();
      }),
    { selector, count },
  );

async function timeShots(player: Player): Promise<number[]> {
  const times = [];
  for (let shot = 0; shot < SHOTS; shot++) {
    const cell = player.enemyBoard.grid.locator('[aria-label$="unknown"]').first();
    times.push(await timeClick(cell, '[role=log] li', (await player.log.count()) + 2));
    await player.awaitTurn();
  }
  return times;
}

const timeReview = (page: Page, id: string): Promise<number> =>
  page.evaluate(async (id) => {
    const start = performance.now();
    const review = await window.battleship.review({ id });
    if (!review.ok) throw new Error(JSON.stringify(review));
    return performance.now() - start;
  }, id);

/** Launches the app and times each thing once, as a player would first meet it. */
export async function visit(app: App, unreviewed?: string): Promise<Record<string, number[]>> {
  const player = new Player(app);
  const start = performance.now();
  await app.launch();
  await player.button('Continue').waitFor();
  const times: Record<string, number[]> = { Launch: [performance.now() - start] };

  times.Resume = [await timeClick(player.button('Continue'), '[role=grid]', 2)];
  times.Fire = await timeShots(player);
  if (unreviewed) times.Review = [await timeReview(app.page, unreviewed)];
  await player.press('Menu');
  await player.button('Continue').waitFor();
  const drawn = '[aria-label="Game history"], .empty';
  times.Statistics = [await timeClick(player.button('Statistics'), drawn)];

  await app.quit();
  if (app.problems.length > 0) throw new Error(app.problems.join('\n'));
  return times;
}
