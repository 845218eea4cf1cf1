// What can be seen of the page without scrolling.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Player } from './player.ts';

/** The pages of a 960×480 screen: all of it, and what a frame and a menu bar leave. */
export const SMALL_PAGES = [
  { width: 960, height: 480 },
  { width: 944, height: 410 },
];

/** The controls and headings that are cut off at the side, where nothing scrolls. */
export const cutOff = (page: Page): Promise<string[]> =>
  page.locator('button, input, h1, h2, table, [role=grid], [role=log]').evaluateAll((elements) =>
    elements
      .filter((element) => {
        // A wide table may scroll sideways in a box of its own, and then the box must fit.
        const box = element.closest('table')?.parentElement;
        const scrolls = box && getComputedStyle(box).overflowX === 'auto';
        const { left, right } = (scrolls ? box : element).getBoundingClientRect();
        const frame = element.closest('dialog') ?? document.body;
        const edges = frame.getBoundingClientRect();
        return left < edges.left - 1 || right > edges.right + 1;
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );

/** The controls of the screen, or of its open dialog, that scrolling does not bring under a pointer. */
export const outOfReach = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    return [...top.querySelectorAll('button, select, input:not([type=radio]), label')]
      .filter((control) => {
        if (!control.checkVisibility() || control.closest('.unseen')) return false;
        control.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = control.getBoundingClientRect();
        return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((control) => control.outerHTML.slice(0, 120));
  });

export const expectInSight = (part: Locator, where?: string): Promise<void> =>
  expect(part, where).toBeInViewport({ ratio: 0.99 });

/** Both boards side by side, their fleets, the orders or the ending, and the latest result. */
export async function expectWholeBattle(page: Page, player: Player, where: string): Promise<void> {
  const main = page.getByRole('main');
  const overflow = () =>
    main.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
  await expect.poll(overflow, where).toEqual([0, 0]);
  const parts = main
    .locator('[role=grid], h2, input, button, [aria-label^="Ships:"] > li')
    .or(player.log.last());
  for (const part of await parts.all()) await expectInSight(part, where);
  const enemy = await player.enemyBoard.grid.boundingBox();
  const own = await player.ownBoard.grid.boundingBox();
  expect(own.y, where).toBe(enemy.y);
  expect(own.x, where).toBeGreaterThan(enemy.x + enemy.width);
  const { width, height } = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  expect(Math.max((2 * enemy.width) / width, enemy.height / height), where).toBeGreaterThan(0.6);
}
