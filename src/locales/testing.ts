import { en } from './en';
import { setWords } from './locale';

/** English, but for the `messages` that are given. */
export function speakInTest(locale: string, messages: Record<string, string> = {}): void {
  setWords({ language: locale, locale, catalogue: { ...en, ...messages } });
}
