// Photographs every screen in each language, size and theme, and reports text that is cut off or in English.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { App } from '../support/app.ts';
import { englishIn, speak } from '../support/languages.ts';
import { Player } from '../support/player.ts';
import { clippedText, textsIn } from '../support/sight.ts';
import { tour } from '../support/tour.ts';
import LANGUAGES from '../../src/locales/languages.json' with { type: 'json' };
import { SetupError } from '../../scripts/lib/process.mjs';

const THEMES = /** @type {const} */ (['light', 'dark']);

/** @type {(text: string) => { width: number, height: number }} */
function parseSize(text) {
  const [width, height] = /^\d+x\d+$/.test(text) ? text.split('x').map(Number) : [];
  if (!width || !height) throw new SetupError('--size takes sizes such as 800x480,1366x768.');
  return { width, height };
}

/** @param {string[]} args */
export async function photographTour(args) {
  const known = Object.keys(LANGUAGES);
  const { values } = parseArgs({
    args,
    options: {
      languages: { type: 'string', default: known.join() },
      size: { type: 'string', default: '800x480' },
      out: { type: 'string', default: 'tour' },
    },
  });
  const languages = values.languages.split(',');
  if (!languages.every((language) => known.includes(language)))
    throw new SetupError(`--languages takes any of ${known.join()}.`);
  const sizes = values.size.split(',').map(parseSize);

  const app = await App.create();
  let [stops, faults] = [0, 0];
  try {
    await app.launch();
    const { page } = app;
    await tour(app, new Player(app), async (stop) => {
      const name = `${String(++stops).padStart(2, '0')}-${stop.toLowerCase().replace(/\W+/g, '-')}`;
      for (const language of languages) {
        await speak(page, language);
        const folder = join(values.out, language);
        const texts = new Set((await textsIn(page)).map((text) => text.trim()).filter(Boolean));
        await mkdir(folder, { recursive: true });
        await writeFile(join(folder, `${name}.txt`), `${[...texts].join('\n')}\n`);
        const found = (await englishIn(page, language)).map((text) => `"${text}" is English`);
        for (const size of sizes) {
          await page.setViewportSize(size);
          for (const colorScheme of THEMES) {
            await page.emulateMedia({ colorScheme });
            const file = `${name}-${size.width}x${size.height}-${colorScheme}.jpg`;
            await page.screenshot({ path: join(folder, file), quality: 85 });
          }
          found.push(...(await clippedText(page)).map((fault) => `at ${size.width}, ${fault}`));
        }
        for (const fault of found) console.log(`${language}/${name}: ${fault}`);
        faults += found.length;
      }
      // The tour finds its way by English names.
      await speak(page, 'en');
    });
  } finally {
    await app.dispose();
  }
  for (const problem of app.problems) console.log(problem);
  faults += app.problems.length;
  console.log(`Pictures and texts of ${stops} screens are in ${values.out}. Faults: ${faults}.`);
  return faults > 0 ? 1 : 0;
}
