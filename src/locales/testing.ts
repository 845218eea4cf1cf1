import { en } from './en';
import { setTranslations } from './locale';

/** English, but for the `messages` that are given. */
export function useTestLocale(locale: string, messages: Record<string, string> = {}): void {
  setTranslations({ language: locale, locale, catalogue: { ...en, ...messages } });
}
