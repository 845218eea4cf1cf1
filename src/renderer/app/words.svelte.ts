import type { Words } from '../../contract/shell';
import { unwrap } from '../../core/result';
import { setWords, watchWords } from '../../locales/locale';
import { say } from '../../locales/say';
import { api } from './api';

let language = $state<string>();

function speak(words: Words): void {
  setWords(words);
  language = document.documentElement.lang = words.language;
  document.title = say('app.name');
}

/** From then on, whatever is drawn from the catalogue is drawn again when the language changes. */
export async function loadWords(): Promise<void> {
  watchWords(() => language);
  api.on('wordsChanged', speak);
  speak(unwrap(await api.readWords()));
}

/** The faces for this language's script, so that the menu is laid out once. */
export function loadFonts(): Promise<unknown> {
  const sample = say('menu.tagline');
  const faces = [...document.fonts].map(({ weight, family }) => `${weight} 1rem "${family}"`);
  return Promise.allSettled([...new Set(faces)].map((face) => document.fonts.load(face, sample)));
}
