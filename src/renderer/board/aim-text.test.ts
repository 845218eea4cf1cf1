import { afterEach, expect, test } from 'vitest';
import { ok } from '../../core/result';
import { aimAt, PLAIN_SHOT } from '../../core/rules/aim';
import { ARSENAL } from '../../core/rules/rules';
import { parseAttack } from '../../core/rules/typed-attack';
import { WEAPON_NAMES } from '../../core/rules/weapons';
import { useTestLocale } from '../../locales/testing';
import { translate } from '../../locales/translate';
import { attackWords, choiceName } from './aim-text';

const FILES = import.meta.glob<Record<string, string>>('../../locales/translations/*.json', {
  import: 'default',
  eager: true,
});
const LANGUAGES = Object.keys(FILES).map((path) => /([\w-]+)\.json/.exec(path)[1]);

afterEach(() => useTestLocale('en'));

const withoutAccents = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u0303\u0308\u0327]/g, '')
    .normalize();

test.each(['en', ...LANGUAGES])('in %s, each weapon is typed by any of its names', (language) => {
  useTestLocale(language, FILES[`../../locales/translations/${language}.json`]);
  const words = attackWords();
  const place = translate('placement.position', { cell: 'A5', direction: 'down' });
  for (const weapon of ['shot', ...WEAPON_NAMES] as const) {
    const name = choiceName(weapon);
    const cell = weapon === 'shot' ? 'A5' : place;
    const texts = [
      ...words.weapons[weapon].map((word) => `${word} ${cell}`),
      `${weapon} ${cell}`,
      `${cell} ${name.toUpperCase()}`,
      `${withoutAccents(name).replaceAll(' ', '')}${cell}`.toLowerCase(),
      `${name.normalize('NFD')}\u3000${cell.replace('A5', 'Ａ５')}`,
    ];
    const attack = weapon === 'shot' ? { cells: [4] } : aimAt(10, weapon, 4, 'down');
    for (const text of texts)
      expect(parseAttack(ARSENAL, text, PLAIN_SHOT, words), text).toEqual(ok(attack));
  }
});
