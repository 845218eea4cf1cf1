import { offset, type Cell } from '../../rules/grid';
import type { Evidence } from './schema';
import type { BoardFacts } from './board-facts';

/** A bad shot, beside the cell that would have been better. */
export interface ShotComparison {
  readonly cell: Cell;
  readonly chance: number;
  readonly better: Cell;
  readonly betterChance: number;
  /** The whole salvo, or the shot alone. */
  readonly move: readonly Cell[];
  /** How far each chance may be from its share of the layouts. */
  readonly margin: number;
}

/** Gives its evidence if that holds, and accounts for the gap between the two cells. */
export type ReasonFinder = (facts: BoardFacts, choice: ShotComparison) => Evidence | null;

/** A count that is true but tells less of the story than this is not the reason. */
export const SHARE_EXPLAINED = 0.6;

/** Whether `here` falls short of `there` by enough of what the shot's chance fell short by. */
export const explains = (
  here: number,
  there: number,
  { chance, betterChance }: ShotComparison,
): boolean => there > 0 && 1 - here / there >= SHARE_EXPLAINED * (1 - chance / betterChance);

/** The unbroken stretch of cells that pass `test` on each side of `cell`: across, and then down. */
export function stretchesFrom(
  size: number,
  cell: Cell,
  test: (cell: Cell) => boolean,
): [across: Cell[], down: Cell[]] {
  const walk = (from: Cell, down: number, right: number): Cell[] => {
    const next = offset(size, from, down, right);
    return next !== undefined && test(next) ? [next, ...walk(next, down, right)] : [];
  };
  return [
    [...walk(cell, 0, -1).reverse(), ...walk(cell, 0, 1)],
    [...walk(cell, -1, 0).reverse(), ...walk(cell, 1, 0)],
  ];
}
