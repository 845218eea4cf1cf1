// Makes a puzzle by hiding a fleet, giving cells until the grade's techniques solve it, and then taking
// back each that is not needed. Sound steps that decide every cell leave no second solution.
import { createRandom, type Random } from '../random';
import { allCells, cellsOf, DIRECTIONS, fits, marginOf, type Cell } from '../rules/grid';
import { givenMarks } from './marks';
import {
  cellsOfLine,
  piecesOf,
  PUZZLE_FLEETS,
  PUZZLE_GRADES,
  type Axis,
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

const EASIER = { medium: 'easy', hard: 'medium', expert: 'hard' } as const;

/** Null if the ships placed first leave no room for the others. */
function hideFleet(size: PuzzleSize, random: Random): Set<Cell> | null {
  const ships = new Set<Cell>();
  const taken = new Set<Cell>();
  for (const length of PUZZLE_FLEETS[size]) {
    let cells: Cell[] | undefined;
    for (let tries = 0; !cells; tries++) {
      if (tries === size * size * 2) return null;
      const placement = { cell: random.below(size * size), direction: random.pick(DIRECTIONS) };
      const place = fits(size, placement, length) ? cellsOf(size, placement, length) : undefined;
      if (place?.every((cell) => !taken.has(cell))) cells = place;
    }
    for (const cell of cells) ships.add(cell);
    for (const cell of [...cells, ...marginOf(size, cells)]) taken.add(cell);
  }
  return ships;
}

function numbersFor(size: PuzzleSize, ships: ReadonlySet<Cell>): Puzzle {
  const zeros = Array<number>(size).fill(0);
  const givens = allCells(size).map(() => null);
  const blank = { fleet: PUZZLE_FLEETS[size], rows: zeros, columns: zeros, givens };
  const count = (axis: Axis): number[] =>
    zeros.map(
      (_, index) => cellsOfLine(blank, { axis, index }).filter((it) => ships.has(it)).length,
    );
  return { ...blank, rows: count('row'), columns: count('column') };
}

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
  return !grid.isFull;
}

function withGivens(bare: Puzzle, solution: Solution, grade: PuzzleGrade, random: Random): Puzzle {
  const giving = (cells: readonly Cell[]): Puzzle => ({
    ...bare,
    givens: solution.map((piece, cell) => (cells.includes(cell) ? piece : null)),
  });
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
    const ships = hideFleet(size, random);
    if (!ships) continue;
    const bare = numbersFor(size, ships);
    const solution = piecesOf(bare, (cell) => ships.has(cell));
    const puzzle = withGivens(bare, solution, grade, random);
    if (needsGrade(puzzle, grade)) return puzzle;
  }
}
