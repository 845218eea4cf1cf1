import type { Random } from '../../random';
import { productOf } from '../../sums';
import { LayoutCounts } from './layout-counts';
import { occupiedAreas, reaches, type Position } from './position';
import { LayoutSampler, WEIGHT_PER_HIT } from './sampler';

interface SampledOdds {
  readonly chances: number[];
  /** 0 if no draw found a layout. */
  readonly layouts: number;
}

/** Odds from samples. A cell has no chance only if no ship could lie there. */
export function estimateOdds(position: Position, budget: number, random: Random): SampledOdds {
  const counts = new LayoutCounts(position.size);
  let squares = 0;
  const draws = new LayoutSampler(position, random).sample(budget, (layout, importance) => {
    const weight = importance * productOf(layout, position.weightOf);
    counts.add(layout, weight);
    squares += weight * weight;
  });

  // The rough odds count as one more sample, so they matter only where samples are scarce.
  const chances = roughOdds(position);
  if (counts.layouts > 0) {
    const samples = counts.layouts ** 2 / squares;
    for (const [cell, sampled] of counts.chances().entries())
      chances[cell] = (samples * sampled + chances[cell]!) / (samples + 1);
  }
  for (const cell of position.hits) chances[cell] = 1;
  return { chances, layouts: counts.layouts / draws };
}

/** Takes each ship alone, and gives more weight to the slots that explain hits or contacts. */
function roughOdds(position: Position): number[] {
  const { size, afloat } = position;
  const areas = occupiedAreas(position);
  const empty = new Array<number>(size * size).fill(1);
  for (const { slots } of afloat) {
    const ship = new LayoutCounts(size);
    for (const slot of slots)
      ship.add([slot], WEIGHT_PER_HIT ** areas.filter((area) => reaches(slot, area)).length);
    if (ship.layouts > 0)
      for (const [cell, chance] of ship.chances().entries()) empty[cell]! *= 1 - chance;
  }
  return empty.map((chance) => 1 - chance);
}
