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

/** From then on, whatever is drawn from the catalogue is drawn again when the language changes. */
export async function loadTranslations(): Promise<void> {
  onTranslationsRead(() => current);
  api.on('translationsChanged', applyTranslations);
  applyTranslations(unwrap(await api.readTranslations()));
}
