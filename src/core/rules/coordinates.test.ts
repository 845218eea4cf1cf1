import { describe, expect, it } from 'vitest';
import { translateRefusal } from '../../locales/translate';
import { ok } from '../result';
import {
  cellName,
  columnLabel,
  parseCell,
  parseCells,
  parsePlacement,
  parsePlacements,
  placementValues,
  rowLabel,
} from './coordinates';
import { allCells, allPlacements } from './grid';
import { BATTLE_BOATS, BATTLE_BOATS_MIXED, CLASSIC, RULE_SETS, SALVO, SEA_BATTLE } from './rules';

const B2 = 11;

describe('a typed coordinate', () => {
  it.each(['B2', 'b2', ' b 2 ', 'B-2', 'b,2', 'B02', '2b', 'Ｂ２'])('reads %j as B2', (text) => {
    expect(parseCell(CLASSIC, text)).toEqual(ok(B2));
  });

  it('reads j10 as J10, not J1', () => {
    expect(parseCell(CLASSIC, 'j10')).toEqual(ok(99));
  });

  it.each([
    ['K1', CLASSIC, 'J', 10],
    ['A0', CLASSIC, 'J', 10],
    ['A11', CLASSIC, 'J', 10],
    ['K1', BATTLE_BOATS, 'H', 8],
    ['A0', BATTLE_BOATS, 'H', 8],
    ['A11', BATTLE_BOATS, 'H', 8],
    ['I1', BATTLE_BOATS, 'H', 8],
    ['A9', BATTLE_BOATS, 'H', 8],
  ])('refuses %s with the range of its board', (text, rules, lastLetter, lastNumber) => {
    expect(translateRefusal(parseCell(rules, text))).toBe(
      `${text} is off the board: letters run from A to ${lastLetter}, numbers from 1 to ${lastNumber}.`,
    );
  });

  it.each(['', ' ', 'B', '22', 'BB2', 'B2x', 'B2.5', 'B1 0'])(
    'refuses %j with an example',
    (text) => {
      expect(translateRefusal(parseCell(CLASSIC, text))).toBe(
        'Type one letter and one number, such as B2.',
      );
    },
  );
});

describe('another script', () => {
  it.each([
    ['в2', 'B2'],
    ['Е1', 'E1'],
    ['10с', 'C10'],
    ['η3', 'H3'],
    ['B٢', 'B2'],
    ['a१०', 'A10'],
    ['ј๙', 'J9'],
    ['İ3', 'I3'],
    ['ı3', 'I3'],
    ['i\u03073', 'I3'],
    ['é5', 'E5'],
    ['đ4', 'D4'],
    ['B.2.', 'B2'],
    ['ｃー３', 'C3'],
    ['あ１。', 'A1'],
  ])('reads %s as %s', (text, latin) => {
    expect(parseCell(CLASSIC, text)).toEqual({ ...parseCell(CLASSIC, latin), ok: true });
  });

  it('reads the digits of every numbering system', () => {
    for (const numberingSystem of Intl.supportedValuesOf('numberingSystem'))
      for (let number = 1; number <= 10; number++) {
        const digits = number.toLocaleString('en', { numberingSystem });
        if (/^\p{Nd}+$/u.test(digits))
          expect(parseCell(CLASSIC, `A${digits}`), numberingSystem).toEqual(ok(number - 1));
      }
  });

  it('is read in a salvo and a placement', () => {
    expect(parseCells(CLASSIC, 'а1 в٢с10')).toEqual(ok([0, B2, 29]));
    expect(parsePlacement(CLASSIC, 'в2 н', 3)).toEqual(ok({ cell: B2, direction: 'across' }));
    expect(parsePlacement(CLASSIC, 'в2 вниз', 3)).toMatchObject({ code: 'bad-direction' });
  });

  it.each([
    parseCell(CLASSIC, 'ж2'),
    parseCells(CLASSIC, 'A1 ж 2'),
    parsePlacement(CLASSIC, 'ж2 down', 3),
  ])('is refused, naming the alphabet, where a letter looks like no label: %#', (result) => {
    expect(translateRefusal(result)).toBe(
      'The board uses the Latin alphabet, from A to J, which has no “Ж”.',
    );
  });
});

describe('the lettered axis', () => {
  it.each([
    { rules: CLASSIC, row: 1, column: 2, labels: ['B', '3'] },
    { rules: SALVO, row: 1, column: 2, labels: ['B', '3'] },
    { rules: BATTLE_BOATS, row: 2, column: 1, labels: ['3', 'B'] },
    { rules: BATTLE_BOATS_MIXED, row: 2, column: 1, labels: ['3', 'B'] },
    { rules: SEA_BATTLE, row: 2, column: 1, labels: ['3', 'B'] },
  ])('puts B3 where the labels say in $rules.name', ({ rules, row, column, labels }) => {
    expect(parseCell(rules, 'B3')).toEqual(ok(row * rules.size + column));
    expect([rowLabel(rules, row), columnLabel(rules, column)]).toEqual(labels);
  });
});

describe('a typed placement', () => {
  it.each([
    ['B2 across', 'across'],
    ['b2 h', 'across'],
    ['b2h', 'across'],
    ['B2 horizontal', 'across'],
    ['B2 right', 'across'],
    ['B2 vertical', 'down'],
    ['B-2, DOWN', 'down'],
    ['b2 v', 'down'],
    ['2b down', 'down'],
    ['2bv', 'down'],
    ['down B2', 'down'],
    ['Across, 2b', 'across'],
    ['h, 2b', 'across'],
    ['v 2b', 'down'],
  ])('reads %j as B2 %s', (text, direction) => {
    expect(parsePlacement(CLASSIC, text, 3)).toEqual(ok({ cell: B2, direction }));
  });

  it.each(['вниз B2', '縦B2', 'de haut en bas b 2'])(
    'reads a language’s own word first: %s',
    (text) => {
      const words = { across: [], down: ['вниз', '縦', 'de haut en bas'] };
      expect(parsePlacement(CLASSIC, text, 3, words)).toEqual(ok({ cell: B2, direction: 'down' }));
    },
  );

  it('tells the row H from the direction h', () => {
    expect(parsePlacement(CLASSIC, '2h h', 3)).toEqual(ok({ cell: 71, direction: 'across' }));
    expect(parsePlacement(CLASSIC, '2h', 3)).toMatchObject({ code: 'bad-direction' });
  });

  it('needs no direction for a one-cell boat', () => {
    expect(parsePlacement(BATTLE_BOATS, 'b2', 1)).toEqual(ok({ cell: 9, direction: 'across' }));
  });

  it.each([
    ['B2', 'bad-direction'],
    ['B2 sideways', 'bad-direction'],
    ['вбок B2', 'bad-direction'],
    ['K1 across', 'typed-off-board'],
    ['across', 'bad-position'],
    ['', 'bad-position'],
  ])('refuses %j as %s', (text, code) => {
    expect(parsePlacement(CLASSIC, text, 3)).toMatchObject({ ok: false, code });
  });
});

describe.each([...RULE_SETS, { ...CLASSIC, name: '15×15', size: 15 }])(
  'names in $name',
  (rules) => {
    it('parse back to the same cell', () => {
      const cells = allCells(rules.size);
      expect(cells.map((cell) => parseCell(rules, cellName(rules, cell)))).toEqual(cells.map(ok));
    });

    it.each([1, 3])('parse back to the same placement of length %i', (length) => {
      const placements = allPlacements(rules.size, length);
      const names = placements
        .map((placement) => placementValues(rules, placement, length))
        .map(({ cell, direction }) => (direction === 'none' ? cell : `${cell} ${direction}`));
      expect(names.map((name) => parsePlacement(rules, name, length))).toEqual(placements.map(ok));
    });
  },
);

describe('a typed salvo', () => {
  it.each([
    'A1 B2, c10',
    ' a1,b2,c10, ',
    'a 1; b-2; c,10',
    '1a 2b 10c',
    'A1B2C10',
    'Ａ１、Ｂ２，Ｃ１０',
  ])('%j is A1, B2 and C10', (text) =>
    expect(parseCells(CLASSIC, text)).toEqual({ ok: true, value: [0, 11, 29] }),
  );

  it.each([
    ['A1 K1 B2', 'K1'],
    ['A1 BB2', 'BB2'],
    ['A1 B2x C3', 'B2X'],
    ['A1 B2.5', 'B2.5'],
    ['A1 22 C3', '22'],
    ['A1 B C3', 'B'],
  ])('%j is refused whole, naming %s', (text, entry) => {
    expect(translateRefusal(parseCells(CLASSIC, text))).toContain(entry);
  });
});

describe('a typed list of placements', () => {
  const read = (text, lengths) => {
    const result = parsePlacements(CLASSIC, text, lengths);
    if (!result.ok) return result.code;
    return result.value.map(({ cell, direction }) => `${cellName(CLASSIC, cell)} ${direction}`);
  };

  it.each(['A1 B2 H3', 'a1,b2;h3', 'A1B2H3', '1a 2b 3h', 'a 1, b-2, h3'])('reads %j', (text) => {
    expect(read(text, [1, 1, 1, 1])).toEqual(['A1 across', 'B2 across', 'H3 across']);
  });

  it.each(['A1 across C1 down E5', 'h A1, v C1, E5', 'a1h c1v e5'])('reads %j', (text) => {
    expect(read(text, [3, 2, 1])).toEqual(['A1 across', 'C1 down', 'E5 across']);
  });

  it.each([
    ['', [3], 'bad-position'],
    ['', [1], 'bad-coordinate'],
    ['B 2 sideways', [3], 'bad-direction'],
    ['B2 sideways', [1, 1], 'bad-position'],
    ['A1 C1 down', [3, 2], 'bad-direction'],
    ['A1 K1 B2', [1, 1, 1], 'typed-off-board'],
    ['A1 B2 C3', [1, 1], 'too-many-positions'],
  ])('refuses %j', (text, lengths, code) => {
    expect(read(text, lengths)).toBe(code);
  });
});
