import { LEVELS, type Level } from '../../game/sides';
import type { Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';
import { sumOf, totalOf } from '../../sums';
import { weightOf, type Reading } from './reading';

/** A move, with what was known before it. */
export interface AimedMove {
  readonly reading: Reading;
  readonly cells: readonly Cell[];
}

/** For each cell, in proportion to a rough chance of a ship. */
function promiseOf({ size }: Rules, reading: Reading): Float64Array {
  const promise = new Float64Array(size ** 2);
  for (const { slots } of reading.afloat) {
    const weights = slots.map((slot) => weightOf(reading, slot));
    const total = totalOf(weights);
    for (const [index, { cells }] of slots.entries())
      for (const cell of cells) promise[cell]! += weights[index]! / total;
  }
  return promise;
}

/** A few shots say little, so every side starts as if it had made these. */
const STRANGER = { gained: 0.5, offered: 1 };

/**
 * How well a side aimed: 0 for firing at random, and 1 for always taking the likeliest cells.
 * Unlike accuracy, whose floor depends on the fleet, it means much the same under any rules.
 */
export function aimOf(rules: Rules, moves: readonly AimedMove[]): number {
  let { gained, offered } = STRANGER;
  for (const { reading, cells } of moves) {
    const promise = promiseOf(rules, reading);
    const ranked = Float64Array.from(reading.open, (cell) => promise[cell]!).sort();
    const best = ranked.slice(-cells.length).reduce((sum, value) => sum + value);
    const random = (cells.length * ranked.reduce((sum, value) => sum + value)) / ranked.length;
    gained += (cells.length * (sumOf(cells, (cell) => promise[cell]!) - random)) / best;
    offered += (cells.length * (best - random)) / best;
  }
  return gained / offered;
}

/** Midway between the mean aims of neighbouring levels, which the fit prints. */
const BORDERS = [0.19, 0.51, 0.76];

export const levelNearest = (aim: number): Level =>
  LEVELS[BORDERS.filter((border) => aim >= border).length]!;
