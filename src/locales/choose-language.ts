import type { Words } from '../contract/shell';
import LANGUAGES from './languages.json';

function parseLocale(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag.replace(/[.@].*/, '').replaceAll('_', '-'))];
  } catch {
    // Such as "C", which names no language.
    return [];
  }
}

/** So Portugal reads Brazil's Portuguese, but Taiwan is not given Simplified Chinese. */
function readAlike(language: string, locale: Intl.Locale): boolean {
  const [ours, theirs] = [new Intl.Locale(language).maximize(), locale.maximize()];
  return ours.language === theirs.language && ours.script === theirs.script;
}

/**
 * The `chosen` language if there is a catalogue for it, or else the first of the system's that has one,
 * or else English. Its locale is the system's own variety, such as en-GB, where it has one.
 */
export function chooseLanguage(
  chosen: string | null,
  system: readonly string[],
): Pick<Words, 'language' | 'locale'> {
  const known = Object.keys(LANGUAGES);
  const locales = system.flatMap(parseLocale);
  const [language = 'en'] =
    chosen !== null && known.includes(chosen)
      ? [chosen]
      : locales.flatMap((locale) => known.filter((it) => readAlike(it, locale)));
  // Bare English would give the whole world America's dates and weeks.
  const region = language === 'en' ? locales[0]?.region : undefined;
  const locale =
    locales.find((it) => readAlike(language, it)) ?? new Intl.Locale(language, { region });
  return { language, locale: locale.baseName };
}
