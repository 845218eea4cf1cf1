// What can be seen to be wrong with an entered puzzle without solving it.
import { ok, refuse, type Result } from '../result';
import { sumOf, totalOf } from '../sums';
import { lineLabel } from './labels';
import {
  AXES,
  cellsOfLine,
  linesOf,
  numberOf,
  numbersOf,
  PUZZLE_LIMITS,
  type Puzzle,
} from './puzzle';

export function checkSize(puzzle: Puzzle): Result<Puzzle> {
  const { minSide, maxSide, maxShips, maxLength } = PUZZLE_LIMITS;
  const { fleet } = puzzle;
  const [rows, columns] = [puzzle.rows.length, puzzle.columns.length];
  if (Math.min(rows, columns) < minSide || Math.max(rows, columns) > maxSide)
    return refuse('puzzle-size', { rows, columns, minSide, maxSide });
  const allowed = (length: number): boolean => length >= 1 && length <= maxLength;
  if (fleet.length === 0 || fleet.length > maxShips || !fleet.every(allowed))
    return refuse('puzzle-fleet', { maxShips, maxLength });
  return ok(puzzle);
}

export function checkPuzzle(puzzle: Puzzle): Result<Puzzle> {
  const sized = checkSize(puzzle);
  if (!sized.ok) return sized;

  for (const line of linesOf(puzzle)) {
    const number = numberOf(puzzle, line);
    if (number === null) continue;
    const givens = cellsOfLine(puzzle, line).map((cell) => puzzle.givens[cell]);
    const room = givens.filter((given) => given !== 'water').length;
    const given = givens.filter((piece) => piece && piece !== 'water').length;
    const named = { axis: line.axis, line: lineLabel(line), number };
    if (number > room) return refuse('puzzle-number-too-large', { ...named, room });
    if (number < given) return refuse('puzzle-number-too-small', { ...named, given });
  }

  const cells = totalOf(puzzle.fleet);
  for (const axis of AXES) {
    const numbers = numbersOf(puzzle, axis);
    const sum = sumOf(numbers, (number) => number ?? 0);
    if (sum > cells || (sum < cells && !numbers.includes(null)))
      return refuse('puzzle-sum', { axis, sum, cells });
  }
  return ok(puzzle);
}
