// A puzzle's moves as text, a word each: `undo`, `redo`, or the cells that become ship, water and
// blank, as in `x4,5~6.7`. A `+` before a marking joins it to the one before.
import { MAX_PUZZLE_MARKS } from '../../../contract/puzzles';
import type { PuzzleMove } from '../../../core/puzzles/marks';
import { PUZZLE_LIMITS, type Puzzle } from '../../../core/puzzles/puzzle';
import { ok, refuse, type Result } from '../../../core/result';
import type { Cell } from '../../../core/rules/grid';
import { sumOf } from '../../../core/sums';

/** The move that reaches the limit may pass it, and a mark takes up to six characters. */
export const MAX_MOVES_TEXT = 6 * (MAX_PUZZLE_MARKS + 3 * PUZZLE_LIMITS.maxSide ** 2);

const MARKING = /^(\+?)(?:x([\d,]*))?(?:~([\d,]+))?(?:\.([\d,]+))?$/;

const cellsOf = (move: PuzzleMove): Cell[] =>
  move.kind === 'mark' ? [...move.ship, ...move.water, ...move.blank] : [];

export const isOnGrid = (puzzle: Puzzle, move: PuzzleMove): boolean =>
  cellsOf(move).every((cell) => cell < puzzle.givens.length);

export const isFull = (moves: readonly PuzzleMove[]): boolean =>
  sumOf(moves, (move) => Math.max(1, cellsOf(move).length)) >= MAX_PUZZLE_MARKS;

function formatMove(move: PuzzleMove): string {
  if (move.kind !== 'mark') return move.kind;
  const part = (symbol: string, cells: readonly Cell[]): string =>
    cells.length > 0 ? symbol + cells.join() : '';
  const parts = part('x', move.ship) + part('~', move.water) + part('.', move.blank);
  return (move.joins ? '+' : '') + (parts || 'x');
}

export const formatMoves = (moves: readonly PuzzleMove[]): string =>
  moves.map(formatMove).join(' ');

function parseMove(word: string): PuzzleMove | undefined {
  if (word === 'undo' || word === 'redo') return { kind: word };
  const [found, plus, ship, water, blank] = MARKING.exec(word) ?? [];
  if (!found) return undefined;
  const cells = (list = ''): Cell[] => (list.match(/\d+/g) ?? []).map(Number);
  return {
    kind: 'mark',
    ship: cells(ship),
    water: cells(water),
    blank: cells(blank),
    joins: plus === '+',
  };
}

export function parseMoves(puzzle: Puzzle, text: string): Result<PuzzleMove[]> {
  const moves: PuzzleMove[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const move = parseMove(word);
    if (!move || !isOnGrid(puzzle, move))
      return refuse('record-puzzle-move', { number: moves.length + 1 });
    moves.push(move);
  }
  return ok(moves);
}
