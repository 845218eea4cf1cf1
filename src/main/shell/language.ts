import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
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

let spoken: Omit<Words, 'catalogue'> | undefined;
let onChange: (() => void) | undefined;

export function onLanguageChange(listener: () => void): void {
  onChange = listener;
}

/** On Linux, Electron reports the locale for messages, and not the one for dates. */
function regionalFormat(): string | undefined {
  if (process.platform !== 'linux') return app.getSystemLocale();
  return ['LC_ALL', 'LC_TIME', 'LANG'].map((name) => process.env[name]).find(Boolean);
}

/** Takes the player's setting. The catalogue is read only when something is first said. */
export function setLanguage(chosen: string | null): void {
  const flag = app.commandLine.getSwitchValue('lang');
  const system = [flag, ...app.getPreferredSystemLanguages()];
  const choice = chooseLanguage(chosen, system, flag ? '' : regionalFormat());
  if (isDeepStrictEqual(choice, spoken)) return;
  spoken = choice;
  let catalogue: Words['catalogue'] | undefined;
  setWords({
    ...choice,
    get catalogue() {
      return (catalogue ??= readCatalogue(choice.language));
    },
  });
  onChange?.();
}
