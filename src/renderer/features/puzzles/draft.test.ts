import { describe, expect, test } from 'vitest';
import { PUZZLE_FLEETS } from '../../../core/puzzles/puzzle';
import { formatPuzzle, readPuzzleDraft } from '../../../core/puzzles/text';
import { unwrap } from '../../../core/result';
import {
  BLANK_DRAFT,
  draftOf,
  isBlank,
  problemIn,
  puzzleOf,
  typeNumbers,
  withGiven,
  withShips,
} from './draft';

const WIDE = '3,2,1 3,0,?,2,0 1,2,1,0,2,? .#..../....../....../.....~/......';
const read = (text) => unwrap(readPuzzleDraft(text));
const sized = (width, height = width) => ({ ...BLANK_DRAFT, width, height });
const FIRST = { axis: 'row', index: 0 };

/** Types key by key, each into the box that has the caret. */
function typed(draft, keys) {
  let typing = { draft, line: FIRST, replacing: true };
  for (const key of keys) {
    const { draft, line, replacing } = typing;
    const held = replacing ? '' : draft.numbers[line.axis][line.index];
    typing = typeNumbers(draft, line, held + key);
  }
  return typing.draft;
}

describe('typing numbers', () => {
  test.each([
    '40?12103210',
    '4,0,?,1,2 1,0,3,2,1,0',
    '4, 0, ?, 1, 2,  1 0 3 2 1 ',
    '４０？１２、１０３２１',
  ])('%s fills the rows and then the columns, typed or pasted', (keys) => {
    for (const draft of [typed(sized(5), keys), typeNumbers(sized(5), FIRST, keys).draft])
      expect(puzzleOf(draft)).toMatchObject({ rows: [4, 0, null, 1, 2], columns: [1, 0, 3, 2, 1] });
  });

  test.each([
    [10, '1012', [1, 0, 1, 2]],
    [15, '12141 0', [12, 1, 4, 1, 0]],
    [11, '1011', [10, 1, 1]],
  ])(
    'in lines of %i, two digits join only if the line could hold that many',
    (side, keys, rows) => {
      expect(puzzleOf(typed(sized(side), keys)).rows.slice(0, rows.length)).toEqual(rows);
    },
  );

  test('a stray key or a separator leaves a number alone, and emptying the box clears it', () => {
    const draft = typed(sized(5), '42');
    for (const key of ['k', ' ', '4k']) expect(typeNumbers(draft, FIRST, key).draft).toEqual(draft);
    expect(puzzleOf(typeNumbers(draft, FIRST, '').draft).rows).toEqual([null, 2, null, null, null]);
  });
});

test('a puzzle comes back whole from a draft, even by way of another size', () => {
  const draft = draftOf(read(WIDE));
  expect(formatPuzzle(puzzleOf(draft))).toBe(WIDE);
  const narrow = withGiven({ ...draft, width: 5 }, 5, 'boat');
  expect(puzzleOf(narrow).columns).toHaveLength(5);
  expect(formatPuzzle(puzzleOf({ ...narrow, width: 6 }))).toBe(WIDE.replace('/.', '/o'));
});

test('the fleet follows the size until it is changed', () => {
  expect([5, 7, 11, 15].map((side) => puzzleOf(sized(side)).fleet)).toEqual(
    [6, 6, 10, 12].map((size) => PUZZLE_FLEETS[size]),
  );
  const changed = withShips(withShips(sized(6), 1, 0), 6, 2);
  expect(puzzleOf({ ...changed, width: 12, height: 12 }).fleet).toEqual([6, 6, 3, 2, 2]);
});

test('a draft is blank until it has a number or a given cell', () => {
  const drafts = [sized(7), typed(sized(7), '0'), withGiven(sized(7), 8, 'water')];
  expect(drafts.map(isBlank)).toEqual([true, false, false]);
});

test.each([
  [WIDE, undefined, undefined],
  [WIDE.replace('3,0,?', '3,7,?'), 'puzzle-number-too-large', { axis: 'row', index: 1 }],
  [WIDE.replace('1,2,1,0', '1,0,1,0'), 'puzzle-number-too-small', { axis: 'column', index: 1 }],
  [WIDE.replace('3,0,?', '3,0,0'), 'puzzle-sum', undefined],
])('what is wrong with %s is found at its line', (text, code, line) => {
  const problem = problemIn(read(text));
  expect([problem?.refusal.code, problem?.line]).toEqual([code, line]);
});
