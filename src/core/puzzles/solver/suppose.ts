// The Expert technique, known to solvers as probing: suppose one thing, and follow it to a contradiction.
import type { Cell } from '../../rules/grid';
import type { Mark } from '../marks';
import type { Solution } from '../puzzle';
import type { Deduction, Refutation, Step, Supposition } from '../steps';
import type { Grid, Slot } from './grid';
import { positionsIn, ROWS } from './lines';
import { propagate, reapply, RULES, withoutNeedless, type Application } from './propagate';
import { basisOf, Recorder } from './recorder';
import type { Rule } from './rule';
import { survey } from './survey';

export interface CellGuess {
  readonly cell: Cell;
  readonly mark: Mark;
}

export type Guess = CellGuess | { readonly slot: Slot };

export const otherMark = (mark: Mark): Mark => (mark === 'ship' ? 'water' : 'ship');

function makeGuess(grid: Grid, guess: Guess): void {
  if ('slot' in guess) grid.place(guess.slot);
  else grid.markCell(guess.cell, guess.mark);
}

/** Only a wrong guess can fail, so the solution saves trying the others. It proves nothing. */
export function wrongCells(grid: Grid, solution: Solution): CellGuess[] {
  const guesses: CellGuess[] = [];
  for (const row of positionsIn(grid.lines & ROWS))
    for (const cell of grid.cellsIn(row, grid.open[row]!))
      guesses.push({ cell, mark: solution[cell] === 'water' ? 'ship' : 'water' });
  return guesses;
}

/** The guesses that end in a contradiction, the quickest first. */
export function failing<G extends Guess>(
  grid: Grid,
  guesses: readonly G[],
  rules: readonly Rule[] = RULES.hard,
): { guess: G; rounds: number }[] {
  const restore = grid.save();
  const failed: { guess: G; rounds: number }[] = [];
  for (const guess of guesses) {
    makeGuess(grid, guess);
    const rounds = propagate(grid, rules);
    if (grid.contradiction) failed.push({ guess, rounds });
    restore();
  }
  return failed.sort((a, b) => a.rounds - b.rounds);
}

/** The applications that a guess needs to fail. The guess is already made, and the grid is left so. */
function shortChain(grid: Grid): Application[] {
  const restore = grid.save();
  const applications: Application[] = [];
  propagate(grid, RULES.hard, (application) => !applications.push(application));
  const fails = (chain: readonly Application[]): boolean => {
    restore();
    for (const application of chain) reapply(grid, application);
    survey(grid);
    return grid.contradiction !== null;
  };
  const needed = withoutNeedless(applications, fails);
  restore();
  return needed;
}

/** Leaves the grid as it was. Shortening drops the steps that are not needed, and is far slower. */
export function refute(grid: Grid, guess: Guess, shorten: boolean): Refutation | undefined {
  const restore = grid.save();
  const recorder = new Recorder(grid);
  makeGuess(grid, guess);
  const supposed = recorder.decided();
  const chain: Step<Deduction>[] = [];
  const record = (deduction?: Deduction): boolean => {
    if (deduction) chain.push(recorder.step(deduction));
    return false;
  };
  if (shorten) {
    for (const application of shortChain(grid)) record(reapply(grid, application));
    survey(grid);
  } else propagate(grid, RULES.hard, (_, deduction) => record(deduction));
  const end = grid.contradiction;
  restore();
  return end ? { supposed, chain, end: { ...end, basis: basisOf(grid.puzzle, end) } } : undefined;
}

/** If the guess is still open and fails, marks what follows from that. */
export function suppose(grid: Grid, guess: Guess, shorten: boolean): Supposition | undefined {
  survey(grid);
  if ('slot' in guess ? !grid.allows(guess.slot) : grid.markAt(guess.cell)) return undefined;
  const refutation = refute(grid, guess, shorten);
  if (!refutation) return undefined;
  if ('slot' in guess) {
    grid.ruleOut(guess.slot);
    return { technique: 'suppose-ship', place: grid.placeOf(guess.slot), ...refutation };
  }
  grid.markCell(guess.cell, otherMark(guess.mark));
  return { technique: 'suppose-cell', ...guess, ...refutation };
}
