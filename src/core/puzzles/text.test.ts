import { expect, test } from 'vitest';
import { createRandom } from '../random';
import { ok, unwrap } from '../result';
import { oddPuzzle } from './testing';
import { formatPuzzle, readPuzzle, readPuzzleDraft } from './text';

const NUMBERS = '3,2,2,1,1,1 4,0,3,2,0,1 3,1,2,1,1,2';
const GRID = '.#..../....../....<./v...../....../...o..';
const CLEAN = `${NUMBERS} ${GRID}`;

test('a puzzle reads back as it was written', () => {
  const random = createRandom(1);
  for (let round = 0; round < 20; round++) {
    const puzzle = oddPuzzle(random);
    expect(readPuzzleDraft(formatPuzzle(puzzle))).toEqual(ok(puzzle));
  }
});

test.each([
  ['spaces after commas', CLEAN.replaceAll(',', ', ')],
  ['tabs and blank lines', `\n\n  ${CLEAN.replaceAll(' ', '\t\r\n\r\n')}\n`],
  ['a row to a line', `${NUMBERS}\n${GRID.replaceAll('/', '\r\n')}`],
  ['spaces for commas', `${NUMBERS.replaceAll(' ', '\n').replaceAll(',', ' ')}\n${GRID}`],
  ['spaces between cells', `${NUMBERS} ${[...GRID].join(' ')}`],
  ['spaces between rows', `${NUMBERS} ${GRID.replaceAll('/', ' ')}`],
  ['no break between rows', `${NUMBERS} ${GRID.replaceAll('/', '')}`],
  ['spaces between cells, and no slashes', `${NUMBERS} ${[...GRID.replaceAll('/', '')].join(' ')}`],
  ['two rows to a line', `${NUMBERS}\n${GRID.replace(/(.{6})\/(.{6})\/?/g, '$1 $2\n')}`],
  ['wrapping by a mail program', CLEAN.replace(/.{16}/g, '$&\n')],
  ['quotation marks', `“${CLEAN}”`],
  ['the backticks of a chat', `\`\`\`\n${CLEAN}\n\`\`\``],
  ['capitals', CLEAN.toUpperCase()],
  ['ellipses', CLEAN.replaceAll('...', '…')],
  [
    'full-width forms',
    CLEAN.replace(/[!-~]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0)),
  ],
  ['invisible marks', `\ufeff${CLEAN.replaceAll(' ', '\u00a0\u200b')}`],
  ['the fleet in another order', CLEAN.replace('3,2,2,1,1,1', '1,1,2,3,1,2')],
  ['a slash at the end', `${CLEAN}/`],
])('it reads the same with %s', (_, text) => {
  expect(formatPuzzle(unwrap(readPuzzle(text)))).toBe(CLEAN);
});

const square = (side: number) => {
  const zeros = Array(side).fill(0).join();
  return `1 ${zeros} ${zeros} ${Array(side).fill('.'.repeat(side)).join('/')}`;
};

test.each([
  ['', 'puzzle-parts', undefined],
  [NUMBERS, 'puzzle-parts', undefined],
  [CLEAN.replaceAll(',', ' '), 'puzzle-parts', undefined],
  [CLEAN.replace('o', '@'), 'puzzle-stray-character', { character: '@' }],
  [square(16), 'puzzle-size', { rows: 16, columns: 16 }],
  [square(4), 'puzzle-size', { rows: 4 }],
  [square(2000), 'puzzle-too-long', undefined],
  [`7,${CLEAN}`, 'puzzle-fleet', {}],
  [`0,${CLEAN}`, 'puzzle-fleet', {}],
  [`${'1,'.repeat(19)}${CLEAN}`, 'puzzle-fleet', {}],
  [`${CLEAN}/......`, 'puzzle-grid-rows', { found: 7, expected: 6 }],
  [CLEAN.replace('v.', 'v'), 'puzzle-row-length', { row: 'D', found: 5, expected: 6 }],
  [CLEAN.replace(',0,', ',O,'), 'puzzle-not-a-number', { character: 'o' }],
  [`Try ${CLEAN}`, 'puzzle-not-a-number', { character: 't' }],
  [CLEAN.replaceAll(',', ''), 'puzzle-parts', undefined],
  [CLEAN.replace(' 4,', ' 7,'), 'puzzle-number-too-large', { axis: 'row', line: 'A', room: 6 }],
  [
    CLEAN.replace(' 3,1,', ' 4,0,'),
    'puzzle-number-too-small',
    { axis: 'column', line: '2', given: 1 },
  ],
  [CLEAN.replace(' 4,', ' 5,'), 'puzzle-sum', { axis: 'row', sum: 11, cells: 10 }],
  [CLEAN.replace(' 3,1,', ' 2,1,'), 'puzzle-sum', { axis: 'column', sum: 9, cells: 10 }],
])('bad text %# is refused with its cause', (text, code, values) => {
  expect(readPuzzle(text)).toMatchObject({ ok: false, code, values });
});

test('numbers may fall short of the fleet where one is not given', () => {
  expect(unwrap(readPuzzle(CLEAN.replace(' 4,', ' ?,'))).rows[0]).toBeNull();
});

test.each([' ', '\n', '/'])('rows split by %j are never cut up again to fit', (separator) => {
  const uneven = GRID.replace('./....<.', '/.....<.').replaceAll('/', separator);
  expect(readPuzzleDraft(`${NUMBERS} ${uneven}`)).toMatchObject({
    code: 'puzzle-row-length',
    values: { row: 'B', found: 5 },
  });
  const turned = Array(6).fill('....~').join(separator);
  expect(readPuzzleDraft(`1 1,0,0,0,0 1,0,0,0,0,0 ${turned}`)).toMatchObject({
    code: 'puzzle-grid-rows',
    values: { found: 6, expected: 5 },
  });
});
