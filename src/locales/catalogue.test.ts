import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { en } from './en';

const sources = Object.values(
  import.meta.glob<string>(['../**/*.{ts,svelte}', '!**/*.test.ts', '!./en.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
).join('\n');

const installerSources = Object.values(
  import.meta.glob<string>(['../../scripts/packaging/*.mjs', '!**/*.test.mjs'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
).join('\n');

/** The fixed start of each key that is put together, as in `level.${level}`. */
const prefixes = [...sources.matchAll(/`([a-z-]+\.[\w.-]*)\$\{/g)].map(([, prefix]) => prefix);

function isUsed(key: string): boolean {
  const [area, name] = key.split(/\.(.*)/);
  // A refusal is known by its code, and a built-in ship or rule set by its stored name.
  if (['refusal', 'ship-name', 'rules-name', 'player-name'].includes(area))
    return sources.includes(`'${name}'`);
  // The installers read these.
  if (area === 'desktop') return installerSources.includes(`'${key}'`);
  return sources.includes(`'${key}'`) || prefixes.some((prefix) => key.startsWith(prefix));
}

function parses(message: string): boolean {
  try {
    return new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }).getAst().length > 0;
  } catch {
    return false;
  }
}

test('every message parses as ICU', () => {
  expect(parses('{count, plural, one {# ship}')).toBe(false);
  expect(Object.entries(en).filter(([, message]) => !parses(message))).toEqual([]);
});

test('every message is used', () => {
  expect(['menu.never-said', 'refusal.never-given'].filter(isUsed)).toEqual([]);
  expect(Object.keys(en).filter((key) => !isUsed(key))).toEqual([]);
});
