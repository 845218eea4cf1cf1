// A language for tests only: English with an unseen mark before each letter that comes from the
// catalogue. Playwright ignores the mark when it matches a name, so the usual helpers still work.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import manifest from '../../package.json' with { type: 'json' };
import { runElectronVite } from '../../scripts/lib/vite.mjs';

/** A soft hyphen: unlike a zero-width space, it can be kept from breaking a line. */
export const MARK = '\u00ad';

/** Builds the app in the pseudo-language, as a project of its own in `folder`. */
export async function buildPseudoApp(folder: string): Promise<void> {
  const config = join(import.meta.dirname, 'pseudo-language.config.ts');
  const options = ['--config', config, '--outDir', join(folder, 'out'), '--logLevel', 'error'];
  if ((await runElectronVite(['build', ...options])) !== 0) throw new Error('The build failed.');
  await writeFile(join(folder, 'package.json'), JSON.stringify(manifest));
}

/** The words of dates and lists come from the system, so they are marked as it gives them. */
export function markSystemWords(process: Page | ElectronApplication): Promise<void> {
  return process.evaluate(() => {
    const mark = '\u00ad';
    const marked = (text: string): string => text.replace(/\p{L}/gu, `${mark}$&`);
    const { toLocaleString } = Date.prototype;
    Date.prototype.toLocaleString = function (...args) {
      return marked(toLocaleString.apply(this, args));
    };
    Intl.ListFormat.prototype.format = function (items) {
      return this.formatToParts(items)
        .map(({ type, value }) => (type === 'literal' ? marked(value) : value))
        .join('');
    };
  });
}

/** Makes each text from the catalogue 30% wider, as a translation may be, until the next call. */
export function widen(page: Page): Promise<void> {
  return page.evaluate((mark) => {
    const elements = [...document.querySelectorAll<HTMLElement>('body *')];
    for (const element of elements) element.style.letterSpacing = '';
    const spacings = elements.map((element) => {
      const spacing = parseFloat(getComputedStyle(element).letterSpacing) || 0;
      const text = [...element.childNodes].find((it) => it.nodeValue?.includes(mark));
      if (!(text instanceof Text)) return spacing;
      const range = new Range();
      range.selectNode(text);
      const width = [...range.getClientRects()].reduce((sum, line) => sum + line.width, 0);
      return spacing + (0.3 * width) / text.data.replaceAll(mark, '').trim().length;
    });
    elements.forEach(({ style }, index) => (style.letterSpacing = `${spacings[index]}px`));
  }, MARK);
}

/** The words that did not come from the catalogue. A lone capital names a row, a cell or a key. */
export function strayWords(text: string): string[] {
  const unmarked = text.replace(new RegExp(`${MARK}\\p{L}`, 'gu'), ' ');
  return (unmarked.match(/\p{L}+/gu) ?? []).filter((word) => !/^[A-Z]$/.test(word));
}
