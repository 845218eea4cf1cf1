// The player's marks on a puzzle. A saved puzzle is its moves, and replaying them gives the marks.
import type { Cell } from '../rules/grid';
import type { Puzzle } from './puzzle';

export type Mark = 'water' | 'ship';

/** One for each cell, given cells included. Null is blank. */
export type Marks = readonly (Mark | null)[];

export interface Marking {
  readonly kind: 'mark';
  readonly ship: readonly Cell[];
  readonly water: readonly Cell[];
  readonly blank: readonly Cell[];
  /** It goes on from the move before, as in a drag, and is undone with it. */
  readonly joins: boolean;
}

export type PuzzleMove = Marking | { readonly kind: 'undo' | 'redo' };

interface Stack {
  readonly marks: Marks;
  readonly rest: Stack | null;
}

export interface MarkHistory {
  readonly marks: Marks;
  /** Null if there is nothing to undo. */
  readonly undo: Stack | null;
  readonly redo: Stack | null;
}

export const givenMarks = ({ givens }: Puzzle): Marks =>
  givens.map((given) => given && (given === 'water' ? 'water' : 'ship'));

function mark(puzzle: Puzzle, history: MarkHistory, move: Marking): MarkHistory {
  const marks = [...history.marks];
  for (const name of ['ship', 'water', 'blank'] as const)
    for (const cell of move[name])
      if (puzzle.givens[cell] === null) marks[cell] = name === 'blank' ? null : name;
  if (marks.every((it, cell) => it === history.marks[cell])) return history;
  const joins = move.joins && history.undo && !history.redo;
  const undo = joins ? history.undo : { marks: history.marks, rest: history.undo };
  return { marks, undo, redo: null };
}

/** A move that changes nothing, such as marking a given cell, returns `history` itself. */
export function playMove(puzzle: Puzzle, history: MarkHistory, move: PuzzleMove): MarkHistory {
  if (move.kind === 'mark') return mark(puzzle, history, move);
  const { marks, undo, redo } = history;
  if (move.kind === 'undo')
    return undo ? { marks: undo.marks, undo: undo.rest, redo: { marks, rest: redo } } : history;
  return redo ? { marks: redo.marks, undo: { marks, rest: undo }, redo: redo.rest } : history;
}

export const replayMoves = (puzzle: Puzzle, moves: readonly PuzzleMove[]): MarkHistory =>
  moves.reduce<MarkHistory>((history, move) => playMove(puzzle, history, move), {
    marks: givenMarks(puzzle),
    undo: null,
    redo: null,
  });
