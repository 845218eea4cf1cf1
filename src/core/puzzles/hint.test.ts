import { expect, test } from 'vitest';
import { unwrap } from '../result';
import { hintFor } from './hint';
import { givenMarks } from './marks';
import { findSolutions } from './search';
import { BEYOND_TECHNIQUES, marksOf } from './testing';
import { readPuzzle } from './text';

const puzzle = unwrap(
  readPuzzle('3,2,2,1,1,1 4,0,3,2,0,1 3,1,2,1,1,2 .#..../....../....<./....../....../......'),
);
const [solution] = findSolutions(puzzle);

test('wrong marks are told before anything else', () => {
  const marks = givenMarks(puzzle).with(0, 'water').with(2, 'ship').with(6, 'ship');
  expect(hintFor(puzzle, marks, solution)).toEqual({ kind: 'mistake', cells: [0, 6] });
});

test('a hint starts from the marks, and there is none for a full grid', () => {
  const full = marksOf(solution);
  expect(hintFor(puzzle, full, solution)).toBeNull();
  expect(hintFor(puzzle, full.with(33, null), solution)).toMatchObject({
    steps: [{ technique: 'line-needs-all', line: { axis: 'row', index: 5 }, need: 1, ship: [33] }],
  });
});

test('hints finish a puzzle beyond the techniques, and say where they gave a cell away', () => {
  const hard = unwrap(readPuzzle(BEYOND_TECHNIQUES));
  const [only] = findSolutions(hard);
  const marks = [...givenMarks(hard)];
  const kinds = new Set<string>();
  for (let hint; (hint = hintFor(hard, marks, only)) && hint.kind !== 'mistake';) {
    kinds.add(hint.kind);
    const last =
      hint.kind === 'reveal' ? { ship: [hint.cell], water: [] } : hint.steps[hint.steps.length - 1];
    for (const mark of ['ship', 'water'] as const)
      for (const cell of last[mark]) marks[cell] = mark;
  }
  expect(marks).toEqual(marksOf(only));
  expect([...kinds].sort()).toEqual(['reveal', 'steps']);
});
