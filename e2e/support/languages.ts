// Changing the language under a running app, and finding what did not follow.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { IntlMessageFormat } from 'intl-messageformat';
import { projectRoot } from '../../scripts/lib/process.mjs';
import { en } from '../../src/locales/en.ts';
import { settle, textsIn } from './sight.ts';

type Elements = ReturnType<IntlMessageFormat['getAst']>;
type Catalogue = Record<string, string>;

const LITERAL = 0;

/** What has been said already, which may stay as it was. */
const PASSING = '.announcer, body > aside';

const literalsIn = (elements: Elements): Elements =>
  elements.flatMap((element) => {
    if ('options' in element)
      return Object.values(element.options).flatMap(({ value }) => literalsIn(value));
    return element.type === LITERAL ? [element] : [];
  });

/** Where a message's literal text starts and ends, between its arguments and selectors. */
export function literalSpans(message: string): [number, number][] {
  const options = { ignoreTag: true, captureLocation: true };
  return literalsIn(new IntlMessageFormat(message, 'en', {}, options).getAst()).flatMap(
    ({ location }) => (location ? [[location.start.offset, location.end.offset]] : []),
  );
}

export const catalogueOf = (language: string): Catalogue =>
  language === 'en'
    ? en
    : (JSON.parse(
        readFileSync(join(projectRoot, `src/locales/translations/${language}.json`), 'utf8'),
      ) as Catalogue);

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{sc=Latin}{2,}/gu) ?? [];

const vocabularies = new Map<string, Set<string>>();

/** The Latin words of a language's messages and dates. */
function vocabularyOf(language: string): Set<string> {
  const known = vocabularies.get(language);
  if (known) return known;
  const literals = Object.values(catalogueOf(language)).flatMap((message) =>
    literalSpans(message).map((span) => message.slice(...span)),
  );
  const dates = (['long', 'short'] as const).flatMap((form) => {
    const format = new Intl.DateTimeFormat(language, { month: form, weekday: form });
    return Array.from({ length: 365 }, (_, day) => format.format(day * 86_400_000));
  });
  const words = new Set([...literals, ...dates].flatMap(wordsOf));
  vocabularies.set(language, words);
  return words;
}

/** The page's texts that hold a word of English's which `language` never uses. Paths are no words. */
export async function englishIn(page: Page, language: string): Promise<string[]> {
  const [english, own] = [vocabularyOf('en'), vocabularyOf(language)];
  return [...new Set(await textsIn(page, PASSING))].filter((text) =>
    wordsOf(text.replace(/\S*\.json/g, '')).some((word) => english.has(word) && !own.has(word)),
  );
}

/** As Settings does, but from any screen. */
export async function speak(page: Page, language: string): Promise<void> {
  await page.evaluate((to) => window.battleship.changeSettings({ language: to }), language);
  await page.locator(`html[lang="${language}"]`).waitFor();
  await settle(page);
}
