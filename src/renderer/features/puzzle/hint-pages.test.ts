import { expect, test } from 'vitest';
import { hintFor } from '../../../core/puzzles/hint';
import { makePuzzle } from '../../../core/puzzles/make';
import { givenMarks, playMove, replayMoves } from '../../../core/puzzles/marks';
import { isSolved } from '../../../core/puzzles/reading';
import { findSolutions } from '../../../core/puzzles/search';
import { readPuzzle } from '../../../core/puzzles/text';
import { unwrap } from '../../../core/result';
import { hintPages } from './hint-pages';

function allHints(puzzle) {
  const [solution] = findSolutions(puzzle);
  const pages = [];
  let history = replayMoves(puzzle, []);
  for (let hint; (hint = hintFor(puzzle, history.marks, solution));) {
    pages.push(hintPages(puzzle, hint));
    history = playMove(puzzle, history, pages[pages.length - 1].move);
  }
  expect(isSolved(puzzle, history.marks)).toBe(true);
  return pages;
}

const small = unwrap(readPuzzle('3,2,1 3,0,1,2,0 1,2,1,0,2 .#.../...../...../...../.....'));
const texts = ({ where, why, cells }) => [where, ...why, cells].map(({ text }) => text);

test('a hint says where to look, why, and then the cells', () => {
  expect(allHints(small).map(texts)).toContainEqual([
    'Look at A2.',
    'A2 is the middle of a ship. Water or the edge is in the way above or below it, so the ship goes on both left and right.',
    'Ship: A1 and A3.',
  ]);
});

test('wrong marks are counted, named, and taken off', () => {
  const marks = givenMarks(small).with(5, 'ship').with(14, 'water');
  const pages = hintPages(small, hintFor(small, marks, findSolutions(small)[0]));
  expect(texts(pages)).toEqual([
    '2 of your marks are wrong. Look at row B.',
    'The solution has something else on B1 and C5.',
    'Blank again: B1 and C5.',
  ]);
  expect(pages.move.blank).toEqual([5, 14]);
});

test('a supposition gathers ghosts page by page, up to its contradiction', () => {
  const hints = [0, 1, 2, 3].flatMap((seed) => allHints(makePuzzle(8, 'expert', seed)));
  for (const text of hints.flatMap(texts)) expect(text).toMatch(/^[^{}]+\.$/);
  const supposing = hints.filter(({ why }) => why[0].text.startsWith('Suppose'));
  expect(supposing.length).toBeGreaterThan(3);
  for (const { why } of supposing) {
    const last = why[why.length - 1];
    expect(last.text).toMatch(/^But now .* cannot be /);
    for (const mark of ['ship', 'water'])
      expect(last.ghosts[mark]).toEqual(why.flatMap(({ fresh }) => fresh[mark]));
  }
});
