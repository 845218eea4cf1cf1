import type { Solution } from '../puzzle';
import type { Deduction, Supposition } from '../steps';
import type { Grid } from './grid';
import { propagate, RULES, type Application } from './propagate';
import { failing, suppose, wrongCells, type Guess } from './suppose';

export type Move = Application | Guess;

interface Reasoner {
  /** Hears of each move once it is marked. True stops the reasoning. */
  readonly onMove: (move: Move, reason: Deduction | Supposition) => boolean;
  /** Puts the cells that can be refuted, which come quickest first, in another order. */
  readonly order?: (guesses: Guess[]) => Guess[];
}

/** The wrong guesses at cells that fail. If none does, those at the places of the longest ship for which one does. */
function nextGuesses(grid: Grid, solution: Solution, { order }: Reasoner): Guess[] {
  const refuted = (guesses: Guess[]): Guess[] => failing(grid, guesses).map(({ guess }) => guess);
  const cells = refuted(wrongCells(grid, solution));
  if (cells.length > 0) return order?.(cells) ?? cells;
  for (let length = grid.longest; length > 0; length--) {
    const ships = refuted(grid.slotsOf(length).map((slot) => ({ slot })));
    if (ships.length > 0) return ships;
  }
  return [];
}

/** Takes the easiest technique that works, again and again. */
export function reason(grid: Grid, solution: Solution, reasoner: Reasoner): void {
  const { onMove } = reasoner;
  let stopped = false;
  const isDone = (): boolean => {
    propagate(
      grid,
      RULES.hard,
      (move, deduction) => (stopped = !deduction || onMove(move, deduction)),
    );
    return stopped || grid.isFull;
  };

  if (isDone()) return;
  for (let progress = true; progress;) {
    progress = false;
    for (const guess of nextGuesses(grid, solution, reasoner)) {
      const supposition = suppose(grid, guess, false);
      if (!supposition) continue;
      if (onMove(guess, supposition) || isDone()) return;
      progress = true;
    }
  }
}
