// The language in use. The main process chooses it, and hands it to the page.
import type { Translations } from '../contract/shell';

let translations: Translations | undefined;
let onRead: (() => void) | undefined;

export function setTranslations(chosen: Translations): void {
  translations = chosen;
}

/** Lets the renderer track what reads the translations, so that it updates when they change. */
export function onTranslationsRead(listener: () => void): void {
  onRead = listener;
}

export function currentTranslations(): Translations {
  onRead?.();
  if (!translations) throw new Error('A message was translated before a language was set.');
  return translations;
}

/** What numbers, lists and sorting follow. */
export const currentLocale = (): string => currentTranslations().locale;

/** What dates, times and the week follow. */
export const dateLocale = (): string => currentTranslations().dateLocale ?? currentLocale();
