import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { app } from 'electron';
import type { Translations } from '../../contract/shell';
import { ok, type Result } from '../../core/result';
import { chooseLanguage } from '../../locales/choose-language';
import { en } from '../../locales/en';
import { currentTranslations, setTranslations } from '../../locales/locale';

const FILES = import.meta.glob<string>('../../locales/translations/*.json', {
  query: '?asset',
  import: 'default',
  eager: true,
});

/** English stands in for any message that a translation lacks. */
function readCatalogue(language: string): Translations['catalogue'] {
  const file = FILES[`../../locales/translations/${language}.json`];
  return file
    ? { ...en, ...(JSON.parse(readFileSync(file, 'utf8')) as Translations['catalogue']) }
    : en;
}

export const readTranslations = (): Result<Translations> => ok({ ...currentTranslations() });

let currentChoice: Omit<Translations, 'catalogue'> | undefined;
let onChange: (() => void) | undefined;

export function onLanguageChange(listener: () => void): void {
  onChange = listener;
}

/** On Linux, Electron reports the locale for messages, and not the one for dates. */
function regionalFormat(): string | undefined {
  if (process.platform !== 'linux') return app.getSystemLocale();
  return ['LC_ALL', 'LC_TIME', 'LANG'].map((name) => process.env[name]).find(Boolean);
}

/** Takes the player's setting. The catalogue is read when the first message is translated. */
export function setLanguage(chosen: string | null): void {
  const flag = app.commandLine.getSwitchValue('lang');
  const system = [flag, ...app.getPreferredSystemLanguages()];
  const choice = chooseLanguage(chosen, system, flag ? '' : regionalFormat());
  if (isDeepStrictEqual(choice, currentChoice)) return;
  currentChoice = choice;
  let catalogue: Translations['catalogue'] | undefined;
  setTranslations({
    ...choice,
    get catalogue() {
      return (catalogue ??= readCatalogue(choice.language));
    },
  });
  onChange?.();
}
