import { afterEach, describe, expect, test } from 'vitest';
import { firstWeekday, sentences } from './format';
import { editableName, personName, rulesName, translate, shipName, storedName } from './translate';
import { useTestLocale } from './testing';

const SHIPS = {
  'ship-name.Cruiser': '{form, select, gender {m} object {den Kreuzer} other {Kreuzer}}',
  'ship-name.Boat': '{form, select, gender {n} object {das Boot} other {Boot}}',
  'ship.made-up': '{form, select, gender {n} object {das Schiff „{name}“} other {{name}}}',
  'player-name.Player': 'Spieler',
  'placement.still-held': '{ship}: Setze {ship_object}. {ship_gender, select, m {Er} other {Es}}',
};

afterEach(() => useTestLocale('en'));

describe('a ship’s name', () => {
  test.each([
    ['Cruiser', 'Kreuzer: Setze den Kreuzer. Er'],
    ['Boat', 'Boot: Setze das Boot. Es'],
    ['Möwe', 'Möwe: Setze das Schiff „Möwe“. Es'],
    ['{ship} it’s', '{ship} it’s: Setze das Schiff „{ship} it’s“. Es'],
    ['דנה', '\u2068דנה\u2069: Setze das Schiff „\u2068דנה\u2069“. Es'],
  ])('%s takes the forms that a message asks for', (ship, said) => {
    useTestLocale('de', SHIPS);
    expect(translate('placement.still-held', { ship })).toBe(said);
  });

  test('is stored in English if it is built in, and otherwise as it was typed', () => {
    useTestLocale('de', SHIPS);
    const typed = ['Kreuzer', 'den Kreuzer', 'Spieler'];
    expect(typed.map((name) => storedName('ship', name))).toEqual(['Cruiser', ...typed.slice(1)]);
    expect(storedName('player', 'Spieler')).toBe('Player');
  });
});

describe('a name that runs right to left', () => {
  test.each([shipName, rulesName, personName])('is isolated, and no other is', (show) => {
    expect(['ليلى', 'Zoë', '太郎'].map(show)).toEqual(['\u2068ليلى\u2069', 'Zoë', '太郎']);
  });

  test('cannot end its own isolation', () => {
    expect(personName('a\u2069\u202eb')).toBe('\u2068a\u202eb\u2069');
  });

  test('is bare where it is edited', () => {
    expect(editableName('player', 'דנה')).toBe('דנה');
  });
});

test('sentences are parted by a space, but not in Chinese or Japanese', () => {
  expect(sentences('Hit.', false, 'Sunk!', null)).toBe('Hit. Sunk!');
  expect(sentences('命中。', '撃沈！', 'B2です。')).toBe('命中。撃沈！B2です。');
});

// Electron has `getWeekInfo`, but the Node 22 that runs these tests under Wine does not.
test.skipIf(process.versions.node.startsWith('22.')).each([
  ['en-US', 7],
  ['en-GB', 1],
  ['de', 1],
  ['ja', 7],
])('in %s the week starts on day %i', (locale, day) => {
  useTestLocale(locale);
  expect(firstWeekday()).toBe(day);
});
