import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Checks what is on screen in both themes. They differ only in colour, so other rules run once. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of [
    ['dark', undefined],
    ['light', ['color-contrast', 'link-in-text-block']],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (runOnly) => {
      const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
    }, runOnly);
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
