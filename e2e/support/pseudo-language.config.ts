// The product's build, with the catalogue swapped for the pseudo-language.
import { mergeConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import product from '../../electron.vite.config';
import { en } from '../../src/locales/en';
import { literalSpans } from './languages.ts';

/** Marks the letters of a message's literal text, and leaves its arguments and selectors alone. */
function translate(message: string): string {
  const spans = literalSpans(message);
  const isLiteral = (at: number): boolean => spans.some(([start, end]) => start <= at && at < end);
  return message.replace(/\p{L}/gu, (letter, at: number) =>
    isLiteral(at) ? `\u00ad${letter}` : letter,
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
