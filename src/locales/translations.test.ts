import { IntlMessageFormat } from 'intl-messageformat';
import { afterEach, describe, expect, test } from 'vitest';
import { ok } from '../core/result';
import { parsePlacement } from '../core/rules/coordinates';
import { CLASSIC, LIMITS } from '../core/rules/rules';
import { en } from './en';
import { directionWords } from './format';
import LANGUAGES from './languages.json';
import { setTranslations } from './locale';
import { editableName, levelName, personName, translate, storedName } from './translate';

const TRANSLATIONS = Object.entries(
  import.meta.glob('./translations/*.json', { import: 'default', eager: true }),
).map(([path, catalogue]) => [/([\w-]+)\.json$/.exec(path)[1], catalogue]);

const KINDS = { 1: 'text', 2: 'number', 3: 'date', 4: 'time', 5: 'select', 6: 'plural' };

/** Every use of a value in a message. */
function usesIn(message) {
  const walk = (elements) =>
    elements
      .filter(({ type }) => type in KINDS)
      .flatMap(({ type, value, options = {}, pluralType }) => [
        { name: value, kind: KINDS[type], options: Object.keys(options), pluralType },
        ...Object.values(options).flatMap((option) => walk(option.value)),
      ]);
  return walk(new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }).getAst());
}

const isCount = ({ kind }) => kind === 'number' || kind === 'plural';
const isShip = (key) => key.startsWith('ship-name.') || key === 'ship.made-up';
const isPerson = (key) => /^(level|player-name|person)\./.test(key);
const shipFormOf = (name) => /^(?:ship|otherShip)_(\w+)$/.exec(name)?.[1];
const personFormOf = (name) => /^(?:name|other|player|opponent|winner)_(\w+)$/.exec(name)?.[1];
const formOf = (name) => shipFormOf(name) ?? personFormOf(name);
const valueOf = (name) => (formOf(name) ? name.split('_')[0] : name);

/** What is wrong with a translation of one message. */
function faultsIn(language, english, message, mayHaveForms = false) {
  const wanted = usesIn(english);
  const used = usesIn(message).filter(({ name }) => !(mayHaveForms && name === 'form'));
  const faults = wanted
    .filter(({ name }) => !used.some((use) => valueOf(use.name) === name))
    .map(({ name }) => `lacks {${name}}`);
  for (const use of used) {
    const originals = wanted.filter(({ name }) => name === valueOf(use.name));
    const choices = originals.flatMap(({ kind, options }) => (kind === 'select' ? options : []));
    if (originals.length === 0) faults.push(`has no such value as {${use.name}}`);
    else if (isCount(use) && !originals.some(isCount)) faults.push(`counts {${use.name}}`);
    else if (use.kind === 'select' && !formOf(use.name))
      faults.push(
        ...use.options
          .filter((it) => !choices.includes(it))
          .map((it) => `{${use.name}} is never ${it}`),
      );
    else if (use.kind === 'plural' && !isOnlyExact(use, originals)) {
      const rules = new Intl.PluralRules(language, { type: use.pluralType });
      const counts = Array.from({ length: 200 }, (_, count) => count);
      const forms = new Set(
        counts
          .filter((count) => !use.options.includes(`=${count}`))
          .map((count) => rules.select(count)),
      );
      faults.push(
        ...[...forms]
          .filter((it) => !use.options.includes(it))
          .map((it) => `{${use.name}} lacks ${it}`),
      );
    }
  }
  return [...new Set(faults)];
}

/** A choice such as "=1 or not" counts no noun, if English's does not. */
const isOnlyExact = (use, originals) =>
  [use, ...originals].every(({ options }) =>
    options.every((it) => it === 'other' || it.startsWith('=')),
  ) && use.options.length > 1;

test('the check finds each kind of fault', () => {
  const english =
    '{who, select, you {You} other {{name}}} sank {count, plural, one {# ship} other {# ships}}';
  const check = (message) => faultsIn('ru', english, message);
  const who = '{who, select, you {Вы} other {{name}}}';
  const count = '{count, plural, one {a} few {b} many {c} other {d}}';
  expect(check(`${who} ${count}`)).toEqual([]);
  expect(check(`${who} ${count.replace('few {b}', '')}`)).toEqual(['{count} lacks few']);
  expect(check(`${who.replace('name', 'имя')} ${count}`)).toEqual([
    'lacks {name}',
    'has no such value as {имя}',
  ]);
  expect(check(`${who.replace('you', 'вы')} ${count}`)).toEqual(['{who} is never вы']);
  expect(check(`${who} ${count} {name, number}`)).toEqual(['counts {name}']);
});

test('each language in the list has a file, and each file a line in the list', () => {
  expect(['en', ...TRANSLATIONS.map(([language]) => language)].sort()).toEqual(
    Object.keys(LANGUAGES).sort(),
  );
});

afterEach(() => setTranslations({ language: 'en', locale: 'en', catalogue: en }));

test.each([
  [
    'de',
    'Der Kapitän gewinnt!',
    'An den Spieler weitergeben',
    'Flotte vom Kadetten',
    'Flotte von Ada',
  ],
  ['es', '¡Gana el Capitán!', 'Cede el turno al Jugador', 'Flota del Cadete', 'Flota de Ada'],
  ['pt-BR', 'O Capitão venceu!', 'Passe a vez para o Jogador', 'Frota do Cadete', 'Frota de Ada'],
  [
    'fr',
    'Victoire pour le Capitaine !',
    'Passez la main au Joueur',
    'Flotte : Cadet',
    'Flotte : Ada',
  ],
])(
  'in %s a level or a built-in player has an article, and a name has none',
  (language, ...said) => {
    setTranslations({
      language,
      locale: language,
      catalogue: Object.fromEntries(TRANSLATIONS)[language],
    });
    expect(
      [
        translate('log.won', { name: levelName('captain') }),
        translate('handover.pass-to', { name: personName('Player') }),
        translate('board.named', { name: levelName('cadet') }),
        translate('board.named', { name: 'Ada' }),
      ].map((text) => text.replace(/\s/g, ' ')),
    ).toEqual(said);
  },
);

describe.each(TRANSLATIONS)('%s', (language, catalogue) => {
  const speak = () => setTranslations({ language, locale: language, catalogue });

  test('has every message, and no other', () => {
    expect(Object.keys(en).filter((key) => !catalogue[key])).toEqual([]);
    expect(Object.keys(catalogue).filter((key) => !(key in en))).toEqual([]);
  });

  test('has the values of the English, and every plural form', () => {
    const faults = Object.keys(en).flatMap((key) => {
      try {
        return faultsIn(
          language,
          en[key],
          catalogue[key] ?? en[key],
          isShip(key) || isPerson(key),
        ).map((it) => `${key} ${it}`);
      } catch (error) {
        return [`${key} does not parse: ${error.message}`];
      }
    });
    expect(faults).toEqual([]);
  });

  test.each([
    ['ship', isShip, shipFormOf],
    ['level and built-in player', (key) => isPerson(key) && key !== 'person.made-up', personFormOf],
  ])('gives each %s every form that a message asks for', (_, isName, formOf) => {
    const asked = new Set(
      Object.values(catalogue)
        .flatMap(usesIn)
        .flatMap(({ name }) => formOf(name) ?? []),
    );
    const lacking = Object.keys(catalogue)
      .filter(isName)
      .flatMap((key) => {
        const given = usesIn(catalogue[key]).flatMap(({ options }) => options);
        return [...asked].filter((form) => !given.includes(form)).map((form) => `${key} ${form}`);
      });
    expect(lacking).toEqual([]);
  });

  test('tells built-in names apart, and fits each in its box', () => {
    speak();
    for (const [, kind, stored] of Object.keys(en).flatMap((key) => [
      ...key.matchAll(/^(ship|rules|player)-name\.(.*)/g),
    ])) {
      expect(editableName(kind, stored).length, stored).toBeLessThanOrEqual(LIMITS.nameLength);
      expect(storedName(kind, editableName(kind, stored))).toBe(stored);
    }
  });

  test.each(['across', 'down'])(
    'takes %s as it is shown, by each of its words, and in English',
    (direction) => {
      speak();
      const words = [...directionWords()[direction], direction];
      const shown = translate('placement.position', { cell: 'B2', direction });
      for (const typed of [shown, ...words.map((word) => `b2 ${word}`)])
        expect(parsePlacement(CLASSIC, typed, 3, directionWords()), typed).toEqual(
          ok({ cell: 11, direction }),
        );
    },
  );
});
