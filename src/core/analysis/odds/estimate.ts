import type { Random } from '../../random';
import { PULL_OF_A_HIT } from './layout-builder';
import type { Position } from './position';
import { sampleLayouts } from './sample';
import { Tally } from './layout-counts';

export interface Estimate {
  readonly chances: number[];
  /** 0 if no draw found a layout. */
  readonly layouts: number;
}

/** Odds from samples. A cell has no chance only if no ship could lie there. */
export function estimateOdds(position: Position, budget: number, random: Random): Estimate {
  const tally = new Tally(position.size);
  let squares = 0;
  const draws = sampleLayouts(position, { budget, random }, (mooring, weight) => {
    tally.add(mooring, weight);
    squares += weight * weight;
  });

  // The rough odds count as one more sample, so they matter only where samples are scarce.
  const chances = roughOdds(position);
  if (tally.layouts > 0) {
    const samples = tally.layouts ** 2 / squares;
    for (const [cell, sampled] of tally.chances().entries())
      chances[cell] = (samples * sampled + chances[cell]!) / (samples + 1);
  }
  for (const cell of position.hits) chances[cell] = 1;
  return { chances, layouts: tally.layouts / draws };
}

/** Takes each ship alone, and favours the berths that explain hits. */
function roughOdds({ size, afloat, hits }: Position): number[] {
  const isHit = new Set(hits);
  const empty = new Array<number>(size * size).fill(1);
  for (const { berths } of afloat) {
    const ship = new Tally(size);
    for (const berth of berths)
      ship.add([berth], PULL_OF_A_HIT ** berth.cells.filter((cell) => isHit.has(cell)).length);
    if (ship.layouts > 0)
      for (const [cell, chance] of ship.chances().entries()) empty[cell]! *= 1 - chance;
  }
  return empty.map((chance) => 1 - chance);
}
