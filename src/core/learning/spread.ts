import { LayoutCounts } from '../analysis/odds/layout-counts';
import type { SlotLayout, SlotWeight } from '../analysis/odds/position';
import { totalLength, type Rules } from '../rules/rules';
import { slotsFor, type Slot } from '../rules/slots';
import { productOf, sumOf, totalOf } from '../sums';
import type { UniformSample, HabitModel } from './model';
import { memoize } from '../memoize';
import { isApart } from './traits';

/** From 0, for chance, to 1, for an even cover. More gains little on people and costs on others. */
const SPREAD = 0.6;

/** Before any fleet is seen, beside the 1 that `traitModel` shares among chance and every preference. */
const MODEL_PRIOR = 0.4;

const ROUNDS = 30;
const STEP = 0.25;

/** Iterative proportional fitting: weights by which ships would cover every cell equally often. */
function evenWeights(rules: Rules): number[] {
  const { size, fleet, islands = [] } = rules;
  const weights = new Array<number>(size * size).fill(1);
  const even = totalLength(fleet) / (weights.length - islands.length);
  for (let round = 0; round < ROUNDS; round++) {
    const cover = new LayoutCounts(size);
    for (const { length } of fleet) {
      const ship = new LayoutCounts(size);
      for (const slot of slotsFor(rules, length))
        ship.add(
          [slot],
          productOf(slot.cells, (cell) => weights[cell]!),
        );
      cover.addScaled(ship, 1 / ship.layouts);
    }
    for (const [cell, share] of cover.covering.entries())
      if (share > 0) weights[cell]! *= (even / share) ** STEP;
  }
  return weights;
}

/**
 * People cover the board about evenly, where chance crowds the middle. The slots of one length
 * weigh 1 on average.
 */
export const spreadWeights = memoize((rules: Rules): SlotWeight => {
  const even = evenWeights(rules);
  const weightOf: SlotWeight = ({ cells }) => productOf(cells, (cell) => even[cell]!) ** SPREAD;
  const weights = new Map<Slot, number>();
  for (const { length } of rules.fleet) {
    const slots = slotsFor(rules, length);
    const mean = sumOf(slots, weightOf) / slots.length;
    for (const slot of slots) weights.set(slot, weightOf(slot) / mean);
  }
  return (slot) => weights.get(slot)!;
}, 2);

/** That the player is like other people, for as long as their own fleets bear it out. */
export function spreadModel(
  rules: Rules,
  { samples }: UniformSample,
  fleets: readonly SlotLayout[],
): HabitModel {
  const proposalWeightOf = spreadWeights(rules);
  const weighted = samples.map(({ layout, share }) => share * productOf(layout, proposalWeightOf));
  const scale = totalOf(weighted);
  const priorWeightOf = (layout: SlotLayout): number => productOf(layout, proposalWeightOf) / scale;
  const least = productOf(rules.fleet, ({ length }) =>
    Math.min(...slotsFor(rules, length).map(proposalWeightOf)),
  );
  return {
    evidence: MODEL_PRIOR * productOf(fleets, priorWeightOf),
    priorWeightOf,
    minPriorWeight: least / scale,
    proposalWeightOf,
    apart: sumOf(samples, ({ layout }, index) => (isApart(layout) ? weighted[index]! : 0)) / scale,
  };
}
