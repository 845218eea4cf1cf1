// Photographs every screen in each language, and reports text that is cut off or in English.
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
  const [width, height] = /^\d+x\d+$/.test(values.size) ? values.size.split('x').map(Number) : [];
  if (!width || !height) throw new SetupError('--size takes a width and a height, as 800x480.');

  const app = await App.create();
  let [stops, faults] = [0, 0];
  try {
    await app.launch();
    const { page } = app;
    await page.setViewportSize({ width, height });
    await tour(app, new Player(app), async (stop) => {
      const name = `${String(++stops).padStart(2, '0')}-${stop.toLowerCase().replace(/\W+/g, '-')}`;
      for (const language of languages) {
        await speak(page, language);
        const english = (await englishIn(page, language)).map((text) => `"${text}" is English`);
        for (const fault of [...(await clippedText(page)), ...english]) {
          console.log(`${language}/${name}: ${fault}`);
          faults++;
        }
        const folder = join(values.out, language);
        const texts = new Set((await textsIn(page)).map((text) => text.trim()).filter(Boolean));
        await mkdir(folder, { recursive: true });
        await writeFile(join(folder, `${name}.txt`), `${[...texts].join('\n')}\n`);
        await page.screenshot({ path: join(folder, `${name}.png`) });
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
