import type { Solution } from '../puzzle';
import type { Deduction, Supposition } from '../steps';
import type { Grid } from './grid';
import { propagate, RULES, type Application } from './propagate';
import { failing, shipGuesses, suppose, wrongCells, type Guess } from './suppose';

export type Move = Application | Guess;

interface Reasoner {
  /** Hears of each move once it is marked. True stops the reasoning. */
  readonly onMove: (move: Move, reason: Deduction | Supposition) => boolean;
  /** Puts the cells that can be refuted, which come quickest first, in another order. */
  readonly order?: (guesses: Guess[]) => Guess[];
}

/** Takes the easiest technique that works, again and again. A ship is supposed only when no cell will do. */
export function reason(grid: Grid, solution: Solution, { onMove, order }: Reasoner): void {
  let stopped = false;
  const isDone = (): boolean => {
    propagate(
      grid,
      RULES.hard,
      (move, deduction) => (stopped = !deduction || onMove(move, deduction)),
    );
    return stopped || grid.isFull;
  };
  const refuted = (guesses: Guess[]): Guess[] => failing(grid, guesses).map(({ guess }) => guess);

  if (isDone()) return;
  for (let progress = true; progress;) {
    progress = false;
    const cells = refuted(wrongCells(grid, solution));
    for (const guess of cells.length > 0 ? (order?.(cells) ?? cells) : refuted(shipGuesses(grid))) {
      const supposition = suppose(grid, guess, false);
      if (!supposition) continue;
      if (onMove(guess, supposition) || isDone()) return;
      progress = true;
    }
  }
}
