// Makes a puzzle by hiding a fleet, giving cells until the grade's techniques solve it, and then taking
// back each that is not needed. Sound steps that decide every cell leave no second solution.
import { createRandom, type Random } from '../random';
import type { Cell } from '../rules/grid';
import { hideFleet, withCellsGiven, type HiddenFleet } from './hidden-fleet';
import { givenMarks } from './marks';
import {
  PUZZLE_FLEETS,
  PUZZLE_GRADES,
  type Puzzle,
  type PuzzleGrade,
  type PuzzleSize,
  type Solution,
} from './puzzle';
import { Grid } from './solver/grid';
import { RULING_OUT } from './solver/hard';
import { propagate, RULES } from './solver/propagate';
import { failing, otherMark, wrongCells } from './solver/suppose';

/** An Expert puzzle needs only suppositions that fail this soon, so that a person can follow them. */
const MOST_ROUNDS = 6;

/** Ships say more than water does, and make the better picture. */
const SHARE_OF_SHIP_GIVENS = 0.8;

/** The easier grades must leave this share of the grid, so that a grade is more than its last step. */
const LEAST_LEFT_OPEN = 0.2;

const EASIER = { medium: 'easy', hard: 'medium', expert: 'hard' } as const;

/** As far as a grade gets by steps that each decide a cell, which make the best hints. */
function attempt(puzzle: Puzzle, solution: Solution, grade: PuzzleGrade): Grid {
  const grid = new Grid(puzzle, givenMarks(puzzle));
  const rules = RULES[grade === 'expert' ? 'hard' : grade].filter((rule) => rule !== RULING_OUT);
  propagate(grid, rules);
  while (grade === 'expert' && !grid.isFull) {
    const quick = failing(grid, wrongCells(grid, solution), RULES.medium).filter(
      ({ rounds }) => rounds <= MOST_ROUNDS,
    );
    if (quick.length === 0) break;
    for (const { guess } of quick) grid.markCell(guess.cell, otherMark(guess.mark));
    propagate(grid, rules);
  }
  return grid;
}

function needsGrade(puzzle: Puzzle, grade: PuzzleGrade): boolean {
  if (grade === 'easy') return true;
  const grid = new Grid(puzzle, givenMarks(puzzle));
  propagate(grid, RULES[EASIER[grade]]);
  const open = puzzle.givens.filter((_, cell) => !grid.markAt(cell));
  return open.length >= puzzle.givens.length * LEAST_LEFT_OPEN;
}

function chooseGivens(hidden: HiddenFleet, grade: PuzzleGrade, random: Random): Puzzle {
  const { solution } = hidden;
  const giving = (cells: readonly Cell[]): Puzzle => withCellsGiven(hidden, cells);
  let given: Cell[] = [];
  for (;;) {
    const grid = attempt(giving(given), solution, grade);
    if (grid.isFull) break;
    const open = solution.flatMap((_, cell) => (grid.markAt(cell) ? [] : [cell]));
    const wantsShip = random.fraction() < SHARE_OF_SHIP_GIVENS;
    const wanted = open.filter((cell) => (solution[cell] !== 'water') === wantsShip);
    given.push(random.pick(wanted.length > 0 ? wanted : open));
  }
  for (const cell of given.slice(0, -1)) {
    const fewer = given.filter((other) => other !== cell);
    if (attempt(giving(fewer), solution, grade).isFull) given = fewer;
  }
  return giving(given);
}

/** The same seed always gives the same puzzle. The daily puzzles depend on that, and a test pins them. */
export function makePuzzle(size: PuzzleSize, grade: PuzzleGrade, seed: number): Puzzle {
  const random = createRandom(seed, size * PUZZLE_GRADES.length + PUZZLE_GRADES.indexOf(grade));
  for (;;) {
    const puzzle = chooseGivens(hideFleet(size, PUZZLE_FLEETS[size], random), grade, random);
    if (needsGrade(puzzle, grade)) return puzzle;
  }
}
