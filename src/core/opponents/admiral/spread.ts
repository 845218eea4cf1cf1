import { LayoutCounts } from '../../analysis/odds/layout-counts';
import type { SlotWeight } from '../../analysis/odds/position';
import type { Rules } from '../../rules/rules';
import { allSlots } from '../../rules/slots';
import { productOf, sumOf } from '../../sums';
import { memoized } from './memoized';

const SPREAD = 0.6;
const ROUNDS = 30;
const STEP = 0.25;

/** People cover the board about evenly, where chance crowds the middle. */
export const spreadWeights = memoized(({ size, fleet }: Rules): SlotWeight => {
  const weights = new Array<number>(size * size).fill(1);
  const even = sumOf(fleet, ({ length }) => length) / weights.length;
  for (let round = 0; round < ROUNDS; round++) {
    const cover = new LayoutCounts(size);
    for (const { length } of fleet) {
      const ship = new LayoutCounts(size);
      for (const slot of allSlots(size, length))
        ship.add(
          [slot],
          productOf(slot.cells, (cell) => weights[cell]!),
        );
      cover.absorb(ship, 1 / ship.layouts);
    }
    for (const [cell, share] of cover.covering.entries()) weights[cell]! *= (even / share) ** STEP;
  }
  const tempered = weights.map((weight) => weight ** SPREAD);
  return ({ cells }) => productOf(cells, (cell) => tempered[cell]!);
}, 2);
