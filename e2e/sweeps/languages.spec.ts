import LANGUAGES from '../../src/locales/languages.json' with { type: 'json' };
import { expect, test } from '../support/fixtures.ts';
import { speak } from '../support/languages.ts';
import { clippedText, cutOff, SMALL_PAGES } from '../support/sight.ts';
import { tour } from '../support/tour.ts';

test('no word is cut on any screen of the smallest window, in any language', async ({
  app,
  player,
}) => {
  test.slow();
  const { page } = app;
  const faults: string[] = [];
  await page.setViewportSize(SMALL_PAGES[0]);
  await tour(app, player, async (stop) => {
    for (const language of Object.keys(LANGUAGES)) {
      await speak(page, language);
      for (const fault of [...(await clippedText(page)), ...(await cutOff(page))])
        faults.push(`${language}, ${stop}: ${fault}`);
    }
    // The tour finds its way by English names.
    await speak(page, 'en');
  });
  expect(faults).toEqual([]);
});
