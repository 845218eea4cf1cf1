import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Checks what is on screen in both themes. They differ only in colour, so other rules run once. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  const axe = () =>
    new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  for (const [colorScheme, rules] of [
    ['dark', axe()],
    ['light', axe().withRules(['color-contrast', 'link-in-text-block'])],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await rules.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
