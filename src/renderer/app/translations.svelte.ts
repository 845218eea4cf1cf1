import type { Translations } from '../../contract/shell';
import { unwrap } from '../../core/result';
import { setTranslations, onTranslationsRead } from '../../locales/locale';
import { translate } from '../../locales/translate';
import { api } from './api';

let current = $state.raw<Translations>();

function applyTranslations(translations: Translations): void {
  setTranslations(translations);
  current = translations;
  document.documentElement.lang = translations.language;
  document.title = translate('app.name');
}

/** Loads the catalogue, and makes translated text reactive to a change of language. */
export async function loadTranslations(): Promise<void> {
  onTranslationsRead(() => current);
  api.on('translationsChanged', applyTranslations);
  applyTranslations(unwrap(await api.readTranslations()));
}

/** Loads the fonts for this language's script first, so that the menu is laid out only once. */
export function loadFonts(): Promise<unknown> {
  const sample = translate('menu.tagline');
  const faces = [...document.fonts].map(({ weight, family }) => `${weight} 1rem "${family}"`);
  const distinct = faces.filter((face, index) => faces.indexOf(face) === index);
  return Promise.allSettled(distinct.map((face) => document.fonts.load(face, sample)));
}
