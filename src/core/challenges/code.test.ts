import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { en } from '../../locales/en';
import { translateRefusal } from '../../locales/translate';
import { LEVELS } from '../game/sides';
import { unwrap } from '../result';
import { isTooLong, tidyName } from '../rules/names';
import { ARSENAL, CLASSIC, SALVO, SEA_BATTLE, type Rules } from '../rules/rules';
import { WEAPON_NAMES } from '../rules/weapons';
import { armedHouseRules, houseRules, layoutAt, seededLayout } from '../testing';
import { formatCode, parseCode, type Challenge } from './code';
import { formatSymbols, parseSymbols } from './symbols';

const classic: Challenge = {
  rules: CLASSIC,
  level: 'captain',
  first: 0,
  layout: layoutAt(CLASSIC, 'A1h', 'C3v', 'E5h', 'G1v', 'J9h'),
};
const code = formatCode(classic);
const CATALOGUES = [
  en,
  ...Object.values(
    import.meta.glob('../../locales/translations/*.json', { eager: true, import: 'default' }),
  ),
];
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

describe('released codes keep their meaning', () => {
  const house = {
    ...CLASSIC,
    name: 'Été',
    size: 6,
    turn: 'again',
    namesHits: true,
    fleet: [
      { name: 'Cruiser', length: 3 },
      { name: 'Yo', length: 2 },
      { name: 'Yo', length: 2 },
    ],
  } as const;
  const seaBattle = 'A1h J1v A8v D4h G7v D10h G2 A5 J6 I10'.split(' ');
  test.each<[string, Challenge]>([
    ['1054-STK5-JJKE-VPBP', classic],
    ['11MH-0XY7-8332-2M01', { ...classic, rules: SALVO, level: 'admiral', first: 1 }],
    [
      '12TN-6BTT-FPT1-N5A6-BRK0-6XWD-NF',
      { rules: SEA_BATTLE, level: 'cadet', first: 0, layout: layoutAt(SEA_BATTLE, ...seaBattle) },
    ],
    [
      '1ZJ3-4JGG-VYRF-WW7T-HQJM-FBBN-RMX5-3910-565Z-YH1',
      { rules: house, level: 'lieutenant', first: 1, layout: layoutAt(house, 'A1h', 'C1v', 'F5h') },
    ],
  ])('%s', (released, challenge) => {
    expect(unwrap(parseCode(released))).toEqual(challenge);
  });
});

test('a code carries any house rules, opponent and fleet', () => {
  const sides = fc.record({ level: fc.constantFrom(...LEVELS), first: fc.constantFrom(0, 1) });
  fc.assert(
    fc.property(fc.oneof(houseRules, armedHouseRules), sides, fc.nat(), (rules, sides, seed) => {
      const challenge = { rules, ...sides, layout: seededLayout(rules, seed) };
      expect(unwrap(parseCode(formatCode(challenge)))).toEqual(challenge);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('moving the first ship changes most of the code', () => {
  const moved = formatCode({
    ...classic,
    layout: classic.layout.with(0, { cell: 1, direction: 'across' }),
  });
  expect([...moved].filter((symbol, index) => symbol !== code[index]).length).toBeGreaterThan(8);
});

test.each([
  ['lower case', code.toLowerCase()],
  ['spaces', ` ${[...code].join(' ')}\t`],
  ['line breaks', code.replaceAll('-', '\r\n')],
  ['no hyphens', code.replaceAll('-', '')],
  ['letters for digits', code.replaceAll('0', 'o').replaceAll('1', 'l')],
  ['typographic dashes and quotes', `“${code.replaceAll('-', '–')}”.`],
  ['words round it', `Beat this, if you can: ${code} - good luck!`],
  ['words in its own alphabet', `try ${code} next`],
  ['spaces for hyphens, and words round it', `try ${code.replaceAll('-', ' ')} ok`],
  ['a word joined on by a hyphen', `${code}-have fun`],
  ['words of four letters on both sides', `Look here ${code} have some more time`],
  ['a Japanese input method’s dashes', code.replaceAll('-', 'ー')],
  ['those dashes, and words round it', `これ ${code.replaceAll('-', 'ｰ')} です。`],
  ['brackets', `(${code})`],
  ['backticks', `\`\`\`${code}\`\`\``],
  ['underscores, and no hyphens', `see _${code.replaceAll('-', '')}_ here`],
  ['words and a wrapped line', `Copied ${code.replace('-', '-\n')}.`],
  ['something like a code before it', `On 2026-1227-0900 I won <${code}>`],
])('a code survives %s', (_, typed) => {
  expect(unwrap(parseCode(typed))).toEqual(classic);
});

test('every wrong, swapped, missing or extra symbol is refused', () => {
  const plain = [...code.replaceAll('-', '')];
  const mistyped = plain.flatMap((symbol, at) => [
    plain.toSpliced(at, 1),
    plain.toSpliced(at, 2, plain[at + 1] ?? '', symbol),
    ...[...ALPHABET].flatMap((other) => [plain.with(at, other), plain.toSpliced(at, 0, other)]),
  ]);
  const wrong = mistyped
    .map((symbols) => symbols.join(''))
    .filter((text) => text !== plain.join(''));
  expect(wrong.length).toBeGreaterThan(1000);
  expect(wrong.filter((text) => parseCode(text).ok)).toEqual([]);
});

test.each([
  ['', /Paste or type/],
  ['hello there?', /no code holds “\?”/],
  [code.slice(0, -2), /mistyped or incomplete/],
  [`Try this: [${code.slice(0, -2)}]`, /mistyped or incomplete/],
])('%j is refused with its cause', (typed, message) => {
  expect(translateRefusal(parseCode(typed))).toMatch(message);
});

test('a sound check over nonsense gives a refusal', () => {
  const symbols = fc.array(fc.integer({ min: 0, max: 31 }), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(0, 2, 31), symbols, (rules, rest) => {
      expect(parseCode(formatSymbols([rules, ...rest]))).toMatchObject({ code: 'code-not-a-game' });
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe('a code with weapons', () => {
  const tug = { name: 'Tug', length: 2, weapon: 'sonar' } as const;
  const rules: Rules = {
    ...CLASSIC,
    name: 'House rules',
    size: 6,
    fleet: [
      { name: 'Cruiser', length: 3 },
      tug,
      tug,
      { name: 'Boat', length: 1, weapon: 'strike' },
    ],
  };
  const house = { ...classic, rules, layout: layoutAt(rules, 'A1h', 'C1v', 'F5h', 'D4') };

  test.each<[string, Challenge]>([
    ['24M6-ZYT7-400V-FZMG', { ...classic, rules: ARSENAL }],
    ['2XVV-055Q-7779-ZW38-AWT4-D4KP-KZV7-34CY-1Z5M-K1C', house],
  ])('%s keeps its meaning', (released, challenge) => {
    expect(formatCode(challenge)).toBe(released);
    expect(unwrap(parseCode(released))).toStrictEqual(challenge);
  });

  test.each(WEAPON_NAMES)('carries %s on any ship', (weapon) => {
    for (const [index, ship] of CLASSIC.fleet.entries()) {
      const fleet = CLASSIC.fleet.with(index, { ...ship, weapon });
      const challenge = { ...classic, rules: { ...CLASSIC, fleet } };
      expect(unwrap(parseCode(formatCode(challenge)))).toEqual(challenge);
    }
  });

  // From the end: two symbols for each ship's place, the opponent, each ship's weapon, the rule.
  test.each([
    ['an unknown weapon', -10, 6, 'code-too-new'],
    ['an unknown optional rule', -14, 20, 'code-too-new'],
    ['an unknown rule set', 0, 20, 'code-too-new'],
    ['namesakes armed differently', -11, 1, 'code-not-a-game'],
    ['salvos', 3, 2 * 8, 'code-not-a-game'],
  ])('and %s is refused', (_, at, symbol, code) => {
    const symbols = unwrap(parseSymbols(formatCode(house))).with(at, symbol);
    expect(parseCode(`Try this: ${formatSymbols(symbols, 2)}`)).toMatchObject({ code });
  });
});

describe('a code with a sender', () => {
  const sender = { name: 'Zoë', score: { shots: 41, assisted: false } };

  test('keeps its meaning', () => {
    expect(unwrap(parseCode('2054-STK5-JJKE-V226-X5NK-ETRP-6EA'))).toEqual({ ...classic, sender });
  });

  test('carries any name and score', () => {
    const names = fc
      .string({ unit: 'grapheme', minLength: 1, maxLength: 12 })
      .map(tidyName)
      .filter((name) => name !== '' && !isTooLong(name));
    const scores = fc.record({ shots: fc.integer({ min: 1, max: 225 }), assisted: fc.boolean() });
    fc.assert(
      fc.property(fc.record({ name: names, score: fc.option(scores) }), (sender) => {
        expect(unwrap(parseCode(formatCode({ ...classic, sender })))).toEqual({
          ...classic,
          sender,
        });
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test.each([
    'Ada',
    '提督ー',
    'AAAA BBBB CCCC DDDD EEEE',
    '11MH-0XY7-8332-2M01',
    '<img src=x>',
    'שלום',
  ])('is found in every language’s message, beside the name %s', (name) => {
    const challenge = { ...classic, sender: { ...sender, name } };
    const code = formatCode(challenge);
    const messages = CATALOGUES.map((catalogue) => catalogue['code.how'].replace('{code}', code));
    for (const message of [...messages, `${name} said just that this ${code}`])
      expect(unwrap(parseCode(`${name}: ${message} ${name}`))).toEqual(challenge);
  });
});
