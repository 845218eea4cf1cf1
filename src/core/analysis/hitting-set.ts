// The daily's par depends on every number here.
import type { Slot } from '../rules/slots';

const ROUNDS = 7;
const DAMPING = 0.3;
const MAX_MEMBERSHIP = 0.97;

/**
 * How surely each cell belongs to a small hitting set of the slots, by damped mean-field iteration:
 * a cell joins the set as far as it has slots that the rest of the set lets through.
 */
export function hittingSetOf(size: number, length: number, slots: readonly Slot[]): Float64Array {
  const price = length === 2 ? 2.5 : 4;
  const hittingSet = new Float64Array(size * size).fill(1 / length);
  const escapes = new Float64Array(size * size);
  for (let round = 0; round < ROUNDS; round++) {
    escapes.fill(0);
    for (const { cells } of slots) {
      let escape = 1;
      for (const cell of cells) escape *= 1 - hittingSet[cell]!;
      for (const cell of cells) escapes[cell]! += escape;
    }
    for (let cell = 0; cell < hittingSet.length; cell++) {
      const need = (escapes[cell]! / (1 - hittingSet[cell]!)) ** 3;
      const wanted = (MAX_MEMBERSHIP * need) / (need + price);
      hittingSet[cell] = DAMPING * hittingSet[cell]! + (1 - DAMPING) * wanted;
    }
  }
  return hittingSet;
}
