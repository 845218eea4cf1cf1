// The lines that `npm run -s puzzle` answers, as docs/developers/puzzles.md gives them.
import { makePuzzle } from '../core/puzzles/make';
import { checkPuzzle } from '../core/puzzles/check';
import { PUZZLE_GRADES, PUZZLE_SIZES, widthOf } from '../core/puzzles/puzzle';
import { findSolutions } from '../core/puzzles/search';
import { explain } from '../core/puzzles/solve';
import { formatGrid, formatPuzzle, readPuzzleDraft } from '../core/puzzles/text';
import { SEEDS } from '../core/random';
import { unwrapOrExplain } from './explain';

function solve(text: string): string {
  const puzzle = unwrapOrExplain(readPuzzleDraft(text));
  const solutions = checkPuzzle(puzzle).ok ? findSolutions(puzzle) : [];
  const only = solutions.length === 1 ? solutions[0] : undefined;
  return JSON.stringify({
    solutions: solutions.length,
    grid: only ? formatGrid(widthOf(puzzle), only) : null,
    ...(only ? explain(puzzle, only) : { grade: null, steps: [] }),
  });
}

function make([sizeWord, gradeWord, seed = '', ...more]: string[]): string {
  const size = PUZZLE_SIZES.find((known) => String(known) === sizeWord);
  const grade = PUZZLE_GRADES.find((known) => known === gradeWord?.toLowerCase());
  if (!size || !grade || !/^\d+$/.test(seed) || more.length > 0)
    throw new Error(`Say make ${PUZZLE_SIZES.join('|')} ${PUZZLE_GRADES.join('|')} SEED.`);
  return formatPuzzle(makePuzzle(size, grade, Number(BigInt(seed) % BigInt(SEEDS))));
}

/** Throws at a line that it cannot follow. A blank line has no answer. */
export function answerPuzzleLine(line: string): string | undefined {
  const [command = '', ...words] = line.trim().split(/\s+/);
  if (command === '') return undefined;
  if (command.toLowerCase() === 'solve') return solve(words.join(' '));
  if (command.toLowerCase() === 'make') return make(words);
  throw new Error('The commands are solve and make.');
}
