import { readFileSync } from 'node:fs';
import { app } from 'electron';
import type { Words } from '../../contract/shell';
import { ok, type Result } from '../../core/result';
import { chooseLanguage } from '../../locales/choose-language';
import { en } from '../../locales/en';
import { currentWords, setWords } from '../../locales/locale';

const FILES = import.meta.glob<string>('../../locales/translations/*.json', {
  query: '?asset',
  import: 'default',
  eager: true,
});

/** English stands in for any message that a translation lacks. */
function readCatalogue(language: string): Words['catalogue'] {
  const file = FILES[`../../locales/translations/${language}.json`];
  return file ? { ...en, ...(JSON.parse(readFileSync(file, 'utf8')) as Words['catalogue']) } : en;
}

export const readWords = (): Result<Words> => ok({ ...currentWords() });

let spoken: string | undefined;
let onChange: (() => void) | undefined;

export function onLanguageChange(listener: () => void): void {
  onChange = listener;
}

/** Takes the player's setting. The catalogue is read only when something is first said. */
export function setLanguage(chosen: string | null): void {
  const system = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  const { language, locale } = chooseLanguage(chosen, system);
  if (language === spoken) return;
  spoken = language;
  let catalogue: Words['catalogue'] | undefined;
  setWords({
    language,
    locale,
    get catalogue() {
      return (catalogue ??= readCatalogue(language));
    },
  });
  onChange?.();
}
