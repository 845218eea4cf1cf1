// A tour costs more than most checks, so each serves as many as can share it.
import type { Page } from '@playwright/test';
import LANGUAGES from '../../src/locales/languages.json' with { type: 'json' };
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/fixtures.ts';
import { speak } from '../support/languages.ts';
import { stubPars } from '../support/opponent.ts';
import type { Player } from '../support/player.ts';
import {
  clippedText,
  cutOff,
  expectInSight,
  expectWholeBattle,
  outOfReach,
  resize,
  SMALL_PAGES,
} from '../support/sight.ts';
import { tour } from '../support/tour.ts';
import { moveWindow, zoom } from '../support/window.ts';

/** The focus and the way on are in sight, and every control can be reached. */
async function expectUsable(page: Page, player: Player, screen: string): Promise<void> {
  await expect(page.locator('body :focus'), screen).toBeInViewport();
  const dialog = page.getByRole('dialog');
  if (await dialog.isVisible()) {
    await expectInSight(dialog.getByRole('heading').first(), screen);
    await expectInSight(dialog.getByRole('button').last(), screen);
  } else if (await page.getByRole('log').isVisible()) {
    await expectWholeBattle(page, player, screen);
  } else {
    for (const next of await page.locator('button.primary').all())
      await expectInSight(next, screen);
  }
  expect.soft(await cutOff(page), screen).toEqual([]);
  expect.soft(await outOfReach(page), screen).toEqual([]);
}

test.beforeEach(({ app }) => {
  test.slow();
  return stubPars(app);
});

test('every screen works at 800×480, with no word cut in any language', async ({ app, player }) => {
  const { page } = app;
  // The tour finds its way by English names, so English comes last.
  const languages = [...Object.keys(LANGUAGES).filter((it) => it !== 'en'), 'en'];
  await resize(page, SMALL_PAGES[0]);
  await tour(app, player, async (screen) => {
    await expectUsable(page, player, screen);
    for (const language of languages) {
      await speak(page, language);
      const faults = [...(await clippedText(page)), ...(await cutOff(page))];
      expect.soft(faults, `${screen}, ${language}`).toEqual([]);
    }
  });
});

test('every screen works on the smallest page, and passes axe at full size in either theme', async ({
  app,
  player,
}) => {
  const { page } = app;
  const fullSize = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  await resize(page, SMALL_PAGES[1]);
  await tour(app, player, async (screen) => {
    await expectUsable(page, player, screen);
    await resize(page, fullSize);
    await expectAccessible(page, screen);
    await resize(page, SMALL_PAGES[1]);
  });
});

test('at 200% zoom in a small window, every screen keeps its focus and its controls', async ({
  app,
  player,
}) => {
  await moveWindow(app, { width: 960, height: 640 });
  await zoom(app, 2);
  await tour(app, player, async (screen) => {
    await expect(app.page.locator('body :focus'), screen).toBeInViewport();
    expect.soft(await cutOff(app.page), screen).toEqual([]);
  });
});
