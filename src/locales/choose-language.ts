import type { Translations } from '../contract/shell';
import LANGUAGES from './languages.json';

function parseLocale(tag: string): Intl.Locale[] {
  if (tag === 'POSIX') return [];
  try {
    return [new Intl.Locale(tag.replace(/[.@].*/, '').replaceAll('_', '-'))];
  } catch {
    // Such as "C", which names no language.
    return [];
  }
}

/** Matches pt-PT with pt-BR, but not zh-TW with zh-CN. */
function sameLanguageAndScript(language: string, locale: Intl.Locale): boolean {
  const [ours, theirs] = [new Intl.Locale(language).maximize(), locale.maximize()];
  return ours.language === theirs.language && ours.script === theirs.script;
}

/** Drops a bare language that follows a variety of it. Linux lists zh after zh-TW, and zh means Simplified. */
const withoutFallbacks = (locales: readonly Intl.Locale[]): Intl.Locale[] =>
  locales.filter(
    ({ baseName }, place) => !locales.slice(0, place).some(({ language }) => language === baseName),
  );

/**
 * The `chosen` language if there is a catalogue for it, or else the first of the system's that has one,
 * or else English. Its locale is the system's own variety, such as en-GB, where it has one.
 * Dates follow the system's `regional` format, unless that only repeats a language that the player has left.
 */
export function chooseLanguage(
  chosen: string | null,
  system: readonly string[],
  regional = '',
): Omit<Translations, 'catalogue'> {
  const known = Object.keys(LANGUAGES);
  const locales = withoutFallbacks(system.flatMap(parseLocale));
  const [language = 'en'] =
    chosen !== null && known.includes(chosen)
      ? [chosen]
      : locales.flatMap((locale) => known.filter((it) => sameLanguageAndScript(it, locale)));
  // Bare English would give the whole world America's dates and weeks.
  const region = language === 'en' ? locales[0]?.region : undefined;
  const locale =
    locales.find((it) => sameLanguageAndScript(language, it)) ??
    new Intl.Locale(language, { region });
  const dates = parseLocale(regional).find(
    (it) =>
      chosen === null ||
      sameLanguageAndScript(language, it) ||
      it.language !== locales[0]?.language,
  );
  return { language, locale: locale.baseName, ...(dates && { dateLocale: dates.baseName }) };
}
