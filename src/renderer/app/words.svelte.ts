import type { Words } from '../../contract/shell';
import { unwrap } from '../../core/result';
import { setWords, watchWords } from '../../locales/locale';
import { translate } from '../../locales/translate';
import { api } from './api';

let current = $state.raw<Words>();

function applyWords(words: Words): void {
  setWords(words);
  current = words;
  document.documentElement.lang = words.language;
  document.title = translate('app.name');
}

/** From then on, whatever is drawn from the catalogue is drawn again when the language changes. */
export async function loadWords(): Promise<void> {
  watchWords(() => current);
  api.on('wordsChanged', applyWords);
  applyWords(unwrap(await api.readWords()));
}
