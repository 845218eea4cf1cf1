// What the installers carry for each of the app's languages.
import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot } from '../lib/process.mjs';

/** @typedef {Readonly<Record<string, string>>} Catalogue */

/** @type {(path: string) => Catalogue} */
const read = (path) => {
  /** @type {unknown} */
  const parsed = JSON.parse(readFileSync(join(projectRoot, 'src/locales', path), 'utf8'));
  return /** @type {Catalogue} */ (parsed);
};

/** A bare tag keeps each of Chromium's varieties of it, such as es-419. */
export const LANGUAGES = Object.keys(read('languages.json'));

/** @type {(language: string, en: Catalogue) => Catalogue} */
const catalogueOf = (language, en) =>
  language === 'en' ? en : read(`translations/${language}.json`);

const TRANSLATED_FIELDS = {
  GenericName: 'desktop.generic-name',
  Comment: 'desktop.comment',
  Keywords: 'desktop.keywords',
};

/**
 * @param {Catalogue} en the English catalogue
 * @returns {string} the entry for Linux's application menus
 */
export function desktopEntry(en) {
  const translated = LANGUAGES.flatMap((language) => {
    const catalogue = catalogueOf(language, en);
    const locale = language === 'en' ? '' : `[${language.replace('-', '_')}]`;
    return Object.entries(TRANSLATED_FIELDS).map(
      ([field, key]) => `${field}${locale}=${catalogue[key] ?? ''}`,
    );
  });
  return `[Desktop Entry]
Type=Application
Name=Battleship
Exec=battleship
Icon=battleship
Terminal=false
Categories=Game;BoardGame;
StartupWMClass=battleship
${translated.join('\n')}
`;
}

/**
 * Gives macOS, in each language, the reason that it shows when it asks about the local network.
 * @param {string} resources the app's Resources folder
 * @param {Catalogue} en the English catalogue
 * @returns {Promise<void>}
 */
export async function translateInfoPlist(resources, en) {
  for (const language of LANGUAGES) {
    const folder = join(resources, `${language.replace('-', '_')}.lproj`);
    const reason = JSON.stringify(catalogueOf(language, en)['desktop.local-network']);
    await mkdir(folder, { recursive: true });
    await writeFile(
      join(folder, 'InfoPlist.strings'),
      `"NSLocalNetworkUsageDescription" = ${reason};\n`,
    );
  }
}
