// The product's build, with the catalogue swapped for the pseudo-language.
import { mergeConfig } from 'electron-vite';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Plugin } from 'vite';
import product from '../../electron.vite.config';
import { en } from '../../src/locales/en';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

const LITERAL = 0;

const literalsIn = (elements: Elements): Elements =>
  elements.flatMap((element) => {
    if ('options' in element)
      return Object.values(element.options).flatMap(({ value }) => literalsIn(value));
    return element.type === LITERAL ? [element] : [];
  });

/** Marks the letters of a message's literal text, and leaves its arguments and selectors alone. */
function translate(message: string): string {
  const options = { ignoreTag: true, captureLocation: true };
  const literals = literalsIn(new IntlMessageFormat(message, 'en', {}, options).getAst());
  const isLiteral = (at: number): boolean =>
    literals.some(
      ({ location }) => location && location.start.offset <= at && at < location.end.offset,
    );
  return message.replace(/\p{L}/gu, (letter, at: number) =>
    isLiteral(at) ? `${letter}\u200b` : letter,
  );
}

const catalogue = Object.fromEntries(
  Object.entries(en).map(([key, message]) => [key, translate(message)]),
);

const swapCatalogue = (): Plugin => ({
  name: 'pseudo-language',
  load: (id) =>
    id.endsWith('/src/locales/en.ts') ? `export const en = ${JSON.stringify(catalogue)};` : null,
});

export default mergeConfig(product, {
  main: { plugins: [swapCatalogue()] },
  renderer: { plugins: [swapCatalogue()] },
});
