import { expect, test } from 'vitest';
import { hintFor } from '../../../core/puzzles/hint';
import { makePuzzle } from '../../../core/puzzles/make';
import { givenMarks, playMove, replayMoves } from '../../../core/puzzles/marks';
import { isSolved, readMarks } from '../../../core/puzzles/reading';
import { findSolutions } from '../../../core/puzzles/search';
import { readPuzzle } from '../../../core/puzzles/text';
import { unwrap } from '../../../core/result';
import { hintPages, supposedMarks } from './hint-pages';

function allHints(puzzle) {
  const [solution] = findSolutions(puzzle);
  const pages = [];
  let history = replayMoves(puzzle, []);
  for (let hint; (hint = hintFor(puzzle, history.marks, solution));) {
    pages.push({ ...hintPages(puzzle, hint), puzzle, marks: history.marks });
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

const hints = [0, 1, 2, 3].flatMap((seed) => allHints(makePuzzle(8, 'expert', seed)));

test('a supposition gathers ghosts page by page, up to its contradiction', () => {
  for (const text of hints.flatMap(texts)) expect(text).toMatch(/^[^{}]+\.$/);
  const supposing = hints.filter(({ why }) => why[0].text.startsWith('Suppose'));
  expect(supposing.length).toBeGreaterThan(3);
  for (const { why } of supposing) {
    const last = why[why.length - 1];
    expect(last.text).toMatch(/^But now .* cannot be /);
    expect(last.premise).toBe(why[0].text);
    for (const mark of ['ship', 'water'])
      expect(last.ghosts[mark]).toEqual(why.flatMap(({ fresh }) => fresh[mark]));
  }
});

test('under a supposition, the fleet shows as many ships left as the sentence says', () => {
  let changed = 0;
  for (const { puzzle, marks, why } of hints)
    for (const page of why) {
      const one = /One ship of length (\d) is left|no room for the ship of length (\d)/.exec(
        page.text,
      );
      const none =
        /a ship of length (\d), and the fleet has none|No ship of length (\d) is left/.exec(
          page.text,
        );
      const said = one ?? none;
      if (!said) continue;
      const count = (marks) =>
        readMarks(puzzle, marks).left.filter((it) => it === Number(said[1] ?? said[2])).length;
      expect(count(supposedMarks(marks, page))).toBe(one ? 1 : 0);
      if (count(marks) !== (one ? 1 : 0)) changed++;
    }
  expect(changed).toBeGreaterThan(0);
});

test('a place that was ruled out is drawn again wherever a reason rests on it', () => {
  const step = (reason) => ({ ship: [], water: [], basis: [], ruledOut: [], ...reason });
  const starving = (...ruledOut) =>
    step({
      technique: 'ship-starves-line',
      line: { axis: 'row', index: 3 },
      need: 2,
      open: 3,
      length: 2,
      ruledOut,
    });
  const [c12, c45, e12] = [
    [10, 11],
    [13, 14],
    [20, 21],
  ];
  const steps = [
    starving(c12, c45),
    step({
      technique: 'suppose-cell',
      cell: 14,
      mark: 'water',
      supposed: { ship: [], water: [14] },
      chain: [starving(e12)],
      end: { contradiction: 'no-room', length: 2, count: 1, places: [], basis: [] },
    }),
    step({ technique: 'no-ship-fits', cells: [13], basis: [13], water: [13] }),
  ];
  const { why } = hintPages(small, { kind: 'steps', steps });
  expect(why.map(({ ruledOut }) => ruledOut)).toEqual([[c12, c45], [], [e12], [c12, e12], [c45]]);
  expect(why[3].text).toMatch(/^Earlier steps ruled out a ship on C1–C2 or E1–E2\. But now/);
});
