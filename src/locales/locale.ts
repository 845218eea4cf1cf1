// The language in use. The main process chooses it, and hands it to the page.
import type { Words } from '../contract/shell';

let words: Words | undefined;
let onRead: (() => void) | undefined;

export function setWords(chosen: Words): void {
  words = chosen;
}

/** Lets the page note what it draws from the words, to draw it again when they change. */
export function watchWords(listener: () => void): void {
  onRead = listener;
}

export function currentWords(): Words {
  onRead?.();
  if (!words) throw new Error('Something was said before a language was set.');
  return words;
}

/** What numbers, lists and sorting follow. */
export const currentLocale = (): string => currentWords().locale;

/** What dates, times and the week follow. */
export const dateLocale = (): string => currentWords().dateLocale ?? currentLocale();
