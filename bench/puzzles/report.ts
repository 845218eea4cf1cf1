import { writeFileSync } from 'node:fs';
import { hideFleet, withCellsGiven } from '../../src/core/puzzles/hidden-fleet';
import { hintFor } from '../../src/core/puzzles/hint';
import { makePuzzle } from '../../src/core/puzzles/make';
import { givenMarks } from '../../src/core/puzzles/marks';
import {
  PUZZLE_FLEETS,
  PUZZLE_GRADES,
  PUZZLE_SIZES,
  type Puzzle,
} from '../../src/core/puzzles/puzzle';
import { findSolutions } from '../../src/core/puzzles/search';
import { explain } from '../../src/core/puzzles/solve';
import { formatPuzzle } from '../../src/core/puzzles/text';
import { createRandom, type Random } from '../../src/core/random';
import type { Cell } from '../../src/core/rules/grid';
import { printHead, printRow } from '../table';

const LARGE: readonly [size: number, fleet: readonly number[]][] = [
  [10, PUZZLE_FLEETS[10]],
  [12, PUZZLE_FLEETS[12]],
  [14, PUZZLE_FLEETS[12]],
  [14, [6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1]],
];

function timed<T>(times: number[], action: () => T): T {
  const start = performance.now();
  const value = action();
  times.push(performance.now() - start);
  return value;
}

const slowest = (times: readonly number[]): string => Math.max(...times).toFixed(0);

/** Solves it by hints alone, and gives the most steps that one of them followed. */
function followHints(puzzle: Puzzle, times: number[]): number {
  const solution = findSolutions(puzzle).flat();
  const marks = [...givenMarks(puzzle)];
  let longest = 0;
  for (;;) {
    const hint = timed(times, () => hintFor(puzzle, marks, solution));
    if (hint?.kind !== 'steps') return longest;
    longest = Math.max(
      longest,
      hint.steps.flatMap((step) => ('chain' in step ? step.chain : step)).length,
    );
    for (const mark of ['ship', 'water'] as const)
      for (const cell of hint.steps.flatMap((step) => step[mark])) marks[cell] = mark;
  }
}

function printMade(count: number): void {
  printHead('Made', 'Slowest to make, ms', 'Slowest hint, ms', 'Most steps in a hint');
  for (const size of PUZZLE_SIZES)
    for (const grade of PUZZLE_GRADES) {
      const making: number[] = [];
      const hinting: number[] = [];
      const steps = Array.from({ length: count }, (_, seed) =>
        followHints(
          timed(making, () => makePuzzle(size, grade, seed)),
          hinting,
        ),
      );
      printRow(`${size} ${grade}`, slowest(making), slowest(hinting), Math.max(...steps));
    }
}

/** As a setter with no thought for technique would: gives a cell where two solutions differ, until one is left. */
function setBySearch(size: number, fleet: readonly number[], random: Random): Puzzle {
  const hidden = hideFleet(size, fleet, random);
  const given: Cell[] = [];
  for (;;) {
    const puzzle = withCellsGiven(hidden, given);
    const [first, second] = findSolutions(puzzle);
    if (!first || !second) return puzzle;
    given.push(random.pick(first.flatMap((piece, cell) => (piece === second[cell] ? [] : [cell]))));
  }
}

function printLarge(count: number): Puzzle[] {
  printHead('Set by search', 'Explained', 'Without supposing', 'Slowest to solve and explain, ms');
  return LARGE.flatMap(([size, fleet], seed) => {
    const random = createRandom(seed);
    const puzzles = Array.from({ length: count }, () => setBySearch(size, fleet, random));
    const times: number[] = [];
    const grades = puzzles.map((puzzle) =>
      timed(times, () => explain(puzzle, findSolutions(puzzle).flat()).grade),
    );
    const explained = grades.filter((grade) => grade !== null);
    const direct = explained.filter((grade) => grade !== 'expert');
    printRow(
      `${size}×${size}, ${fleet.length} ships`,
      `${explained.length} of ${count}`,
      direct.length,
      slowest(times),
    );
    return puzzles;
  });
}

/** Writes the large puzzles to `file`, one to a line, for another solver to try. */
export function printPuzzles(count: number, file?: string): void {
  printMade(count);
  console.log();
  const large = printLarge(count);
  if (file) writeFileSync(file, large.map((puzzle) => `${formatPuzzle(puzzle)}\n`).join(''));
}
