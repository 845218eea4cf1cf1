import { expect, test } from 'vitest';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { followSteps } from './claims/testing';
import { hintFor } from './hint';
import { makePuzzle } from './make';
import { givenMarks, type Marks } from './marks';
import { PUZZLE_GRADES, type Puzzle } from './puzzle';
import { findSolutions } from './search';
import { GRADE_OF } from './steps';
import { marksOf, oddPuzzle } from './testing';
import { readPuzzle } from './text';

/** Each needs a technique that random puzzles seldom do. */
const RARE = [
  '4,3,3,2,2,2,1,1,1,1 6,0,3,0,0,4,1,6 3,2,3,2,2,4,2,2 .#..~.../......../......../......../......../......../......../........',
  '4,3,3,2,2,2,1,1,1,1 3,0,4,3,3,1,3,3 4,1,4,0,3,1,5,2 ......../......../......../v......./...~..../......../......../........',
  '4,3,3,2,2,2,1,1,1,1 1,5,0,3,3,4,0,4 2,4,1,2,2,2,4,3 ......../.......>/...~..../......../......../......../......../........',
  '2,1 ?,0,0,0,? 1,1,0,0,1 <..../...../...../...../....o',
  '3,1 ?,0,0,0,1 ?,?,?,0,1 ...~~/...../...../...../....o',
];

/** Solves by hints alone, checking each, and gives the techniques used. */
function solveByHints(puzzle: Puzzle, start: Marks, seen = new Set<string>()) {
  const [solution] = findSolutions(puzzle);
  let marks = start;
  for (let hint; (hint = hintFor(puzzle, marks, solution))?.kind === 'steps';)
    marks = followSteps(puzzle, marks, hint.steps, seen);
  expect(marks).toEqual(marksOf(solution));
  return seen;
}

test('all that a hint says is true of the board, for every technique', () => {
  const random = createRandom(2);
  const puzzles = [
    ...RARE.map((text) => unwrap(readPuzzle(text))),
    ...Array.from({ length: 8 }, (_, seed) => makePuzzle(8, seed % 2 ? 'hard' : 'expert', seed)),
    ...Array.from({ length: 150 }, () => oddPuzzle(random)).filter(
      (it) => findSolutions(it).length === 1,
    ),
  ];
  const seen = new Set<string>();
  for (const puzzle of puzzles) solveByHints(puzzle, givenMarks(puzzle), seen);
  expect(Object.keys(GRADE_OF).filter((technique) => !seen.has(technique))).toEqual([]);
});

test.each(PUZZLE_GRADES)('from any right marks, no hint is harder than %s', (grade) => {
  const random = createRandom(3);
  const allowed = PUZZLE_GRADES.slice(0, PUZZLE_GRADES.indexOf(grade) + 1);
  for (let seed = 0; seed < 12; seed++) {
    const puzzle = makePuzzle(6, grade, seed);
    const full = marksOf(findSolutions(puzzle)[0]);
    const marks = givenMarks(puzzle).map(
      (given, cell) => given ?? (random.below(12) ? null : full[cell]),
    );
    const seen = solveByHints(puzzle, marks);
    const harder = Object.entries(GRADE_OF).filter(
      ([name, its]) => seen.has(name) && !allowed.includes(its),
    );
    expect(harder).toEqual([]);
  }
});
