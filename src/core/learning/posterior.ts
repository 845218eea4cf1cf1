// The parts of a posterior: counts of the layouts that fit, each multiplied by its prior weight.
import type { CountedOdds } from '../analysis/odds';
import { LayoutCounts } from '../analysis/odds/layout-counts';
import { listLayouts } from '../analysis/odds/list';
import { positionAfter, type Position, type SlotLayout } from '../analysis/odds/position';
import { LayoutSampler } from '../analysis/odds/sampler';
import type { Random } from '../random';
import type { Rules } from '../rules/rules';
import type { Observation } from '../rules/shots';
import { productOf, sumOf } from '../sums';
import type { PlacementPrior } from './prior';
import { givesAnswers } from './repeats';
import { isApart } from './traits';

/** Counted in slots looked at. */
const LISTING_BUDGET = 1_500_000;
const MOST_LISTED = 30_000;

/** The weight that all layouts share comes from the plain odds, so only the rest has sampling error. */
export function baseCounts(
  { size }: Position,
  uniform: CountedOdds,
  prior: PlacementPrior,
): LayoutCounts {
  const counts = new LayoutCounts(size);
  counts.layouts = uniform.layouts * prior.minPriorWeight;
  counts.covering.set(uniform.chances.map((chance) => chance * counts.layouts));
  return counts;
}

/** Adds the old fleets that would have given these answers. */
export function addRepeats(
  counts: LayoutCounts,
  rules: Rules,
  observations: readonly Observation[],
  position: Position,
  prior: PlacementPrior,
): void {
  const chancePerLayout = prior.chancePerLayout * namesakeOrders(position);
  for (const repeat of prior.repeats.filter((old) => givesAnswers(rules, old, observations))) {
    const worth = repeat.chance / chancePerLayout;
    counts.layouts += worth;
    for (const cell of repeat.cells) counts.covering[cell]! += worth;
  }
}

const excessWeight = (
  { priorWeightOf, minPriorWeight }: PlacementPrior,
  layout: SlotLayout,
): number => Math.max(0, priorWeightOf(layout) - minPriorWeight);

/** The weight beyond what all share, unless the layouts are too many to list. */
export function listExcessCounts(
  position: Position,
  uniform: CountedOdds,
  prior: PlacementPrior,
): LayoutCounts | undefined {
  if (prior.minPriorWeight > 1 - 1e-9) return new LayoutCounts(position.size);
  if (uniform.layouts > MOST_LISTED) return undefined;
  const counts = new LayoutCounts(position.size);
  const isWhole = listLayouts(position, LISTING_BUDGET, (layout) =>
    counts.add(layout, excessWeight(prior, layout)),
  );
  return isWhole ? counts : undefined;
}

/** Stratified sampling: fleets that keep apart are rare by chance, so they get draws of their own. */
export function sampleExcessCounts(
  rules: Rules,
  observations: readonly Observation[],
  prior: PlacementPrior,
  wholeBudget: number,
  random: Random,
): LayoutCounts {
  const apartShare = rules.touching ? Math.min(Math.max(prior.apart, 0.1), 0.9) : 1;
  const counts = new LayoutCounts(rules.size);
  for (const touching of rules.touching ? [false, true] : [false]) {
    const budget = wholeBudget * (touching ? 1 - apartShare : apartShare);
    const part = new LayoutCounts(rules.size);
    const position = positionAfter({ ...rules, touching }, observations);
    const sampler = new LayoutSampler(position, random, prior.proposalWeightOf);
    const draws = sampler.sample(budget, (layout, weight) => {
      if (!touching || !isApart(layout)) part.add(layout, weight * excessWeight(prior, layout));
    });
    counts.addScaled(part, 1 / draws);
  }
  return counts;
}

/** A position has namesakes sink in the fleet's order, so each of its layouts stands for this many. */
function namesakeOrders({ sunk, afloat }: Position): number {
  const ships = [...sunk, ...afloat];
  return productOf(sunk, ({ name, index }) =>
    sumOf(ships, (ship) => (ship.name === name && ship.index >= index ? 1 : 0)),
  );
}
