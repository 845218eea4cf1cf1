import { copyFileSync } from 'node:fs';
import type { Menu } from 'electron';
import { App } from '../support/app.ts';
import { edit, RELEASED_SAMPLE } from '../support/files.ts';
import { expect, test } from '../support/fixtures.ts';
import { holdRepair, HOOKED } from '../support/hooked.ts';
import { stubPars } from '../support/opponent.ts';
import { Player } from '../support/player.ts';
import {
  buildPseudoApp,
  MARK,
  markSystemWords,
  strayWords,
  widen,
} from '../support/pseudo-language.ts';
import { clippedText, SMALL_PAGES, textsIn } from '../support/sight.ts';
import { IMPORTED_FILE, tour } from '../support/tour.ts';
import { chooseFromMenu } from '../support/window.ts';

/** The player's stored name, the names in the imported games, and the names of a file and a folder. */
const NAMES = /\bPlayer\b|Harbour|<img src=x>|version-1\.json|[\\/]damaged-\S*/g;

/** The system's words for when a backup was made, if the tour lasted long enough for one. */
const BACKUP_DATE = /[A-Z][a-z]+ \d+, \d{4} at [\d:]+\s[AP]M/;

const menuLabels = (app: App): Promise<string[]> =>
  app.electron.evaluate(({ Menu }) => {
    const labels = (menu?: Menu | null): string[] =>
      menu?.items.flatMap(({ label, submenu }) => [label, ...labels(submenu)]) ?? [];
    return labels(Menu.getApplicationMenu());
  });

/** Presses the default button of the next native dialog, and gives all that it said. */
async function acceptDialog(app: App): Promise<string[]> {
  await expect.poll(() => app.electron.evaluate(() => globalThis.desktop.dialogs.length)).toBe(1);
  return app.electron.evaluate(() => {
    const {
      title = '',
      message,
      detail = '',
      buttons = [],
      defaultId = 0,
      resolve,
    } = globalThis.desktop.dialogs.shift();
    setImmediate(resolve, { response: defaultId });
    return [title, message, detail, ...buttons];
  });
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
test('every word on every screen, menu and dialog comes from the catalogue, and has room to grow', async ({}, testInfo) => {
  test.slow();
  const project = testInfo.outputPath('app');
  await buildPseudoApp(project);
  const app = await App.create({ project });
  const strays: string[] = [];
  const clipped: string[] = [];
  function check(place: string, texts: string[]): void {
    expect(texts.join(), place).toContain(MARK);
    for (const text of new Set(texts)) {
      const words = strayWords(
        text
          .replaceAll(IMPORTED_FILE, '')
          .replaceAll(app.userData, '')
          .replace(NAMES, '')
          .replace(BACKUP_DATE, ''),
      );
      if (words.length > 0) strays.push(`${place}: ${words.join(' ')}`);
    }
  }

  try {
    await app.launch(HOOKED);
    await app.page.setViewportSize(SMALL_PAGES[0]);
    await app.page.evaluate(() => (document.body.style.hyphens = 'none'));
    await markSystemWords(app.page);
    await stubPars(app);

    await tour(app, new Player(app), async (stop) => {
      // Each language goes by its own name.
      check(stop, await textsIn(app.page, 'option[lang]'));
      await widen(app.page);
      clipped.push(...(await clippedText(app.page)).map((fault) => `${stop}: ${fault}`));
    });
    check('the native menu', await menuLabels(app));
    await chooseFromMenu(app, 'About Battleship');
    check('About', await acceptDialog(app));
    await app.quit();

    await test.step('a repair', async () => {
      copyFileSync(RELEASED_SAMPLE, app.database.file);
      edit(app.database.file, (bytes) => bytes.fill(0, 0, 16));
      await app.start(HOOKED);
      await markSystemWords(app.electron);
      const endRepair = await holdRepair(app);
      check('the offer of a repair', await acceptDialog(app));
      const page = await app.electron.firstWindow();
      await expect(page.getByRole('progressbar')).toBeVisible();
      check('the repair', await textsIn(page));
      await endRepair();
      check('the report of a repair', await acceptDialog(app));
      await app.awaitMenu();
    });
  } finally {
    await app.dispose();
  }
  expect({ strays, clipped }).toEqual({ strays: [], clipped: [] });
  expect(app.problems).toEqual([]);
});
