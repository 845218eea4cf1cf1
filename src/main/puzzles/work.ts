// All that needs the solver, and so runs off the main thread.
import { hintFor } from '../../core/puzzles/hint';
import { makePuzzle } from '../../core/puzzles/make';
import type { Marks } from '../../core/puzzles/marks';
import { piecesOf, type Puzzle, type PuzzleGrade, type Solution } from '../../core/puzzles/puzzle';
import { isSolved } from '../../core/puzzles/reading';
import { findSolutions } from '../../core/puzzles/search';
import { explain } from '../../core/puzzles/solve';
import type { PuzzleHint } from '../../core/puzzles/steps';

/** A solution is stored as an `x` for each ship cell and a `~` for each other. */
type StoredSolution = string;

export interface PuzzleWork {
  make: typeof makePuzzle;
  judge(
    puzzle: Puzzle,
  ):
    | { solutions: 0 }
    | { solutions: 1; solution: StoredSolution; grade: PuzzleGrade | null }
    | { solutions: 2; first: Solution; second: Solution };
  /** Searches again if the solution is missing or damaged. Null unless there is just one. */
  hint(
    puzzle: Puzzle,
    marks: Marks,
    stored: StoredSolution | null,
  ): { hint: PuzzleHint | null; solution: StoredSolution } | null;
}

const formatSolution = (solution: Solution): StoredSolution =>
  solution.map((piece) => (piece === 'water' ? '~' : 'x')).join('');

function parseSolution(puzzle: Puzzle, stored: StoredSolution | null): Solution | undefined {
  const isShip = (cell: number): boolean => stored?.[cell] === 'x';
  const marks = puzzle.givens.map((_, cell) => (isShip(cell) ? 'ship' : 'water'));
  return isSolved(puzzle, marks) ? piecesOf(puzzle, isShip) : undefined;
}

export const puzzleWork = (onProgress: (share: number) => void): PuzzleWork => ({
  make: makePuzzle,

  judge(puzzle) {
    const [first, second] = findSolutions(puzzle, onProgress);
    if (!first) return { solutions: 0 };
    if (second) return { solutions: 2, first, second };
    return { solutions: 1, solution: formatSolution(first), grade: explain(puzzle, first).grade };
  },

  hint(puzzle, marks, stored) {
    const known = parseSolution(puzzle, stored);
    const [solution, other] = known ? [known] : findSolutions(puzzle, onProgress);
    if (!solution || other) return null;
    return { hint: hintFor(puzzle, marks, solution), solution: formatSolution(solution) };
  },
});
