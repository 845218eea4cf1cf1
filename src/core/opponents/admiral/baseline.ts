import type { Berth } from '../../rules/slots';
import { readPosition, type Mooring } from '../../analysis/odds/position';
import { sampleLayouts } from '../../analysis/odds/sample';
import { createRandom } from '../../random';
import type { Rules } from '../../rules/rules';

const BUDGET = 1_500_000;

/** What fleets look like when they are placed with no habit at all. */
export interface Baseline {
  /** Roughly how many layouts the empty board has. */
  readonly layouts: number;
  /** Their shares add up to 1. Empty if the fleet is too tight to sample. */
  readonly samples: readonly { readonly mooring: Mooring; readonly share: number }[];
  /** The chance that some ship takes a berth. */
  readonly usage: ReadonlyMap<Berth, number>;
}

export function baselineOf(rules: Rules): Baseline {
  const samples: { mooring: Mooring; share: number }[] = [];
  let total = 0;
  const sampling = { budget: BUDGET, random: createRandom(0) };
  const draws = sampleLayouts(readPosition(rules, []), sampling, (mooring, weight) => {
    samples.push({ mooring: [...mooring], share: weight });
    total += weight;
  });

  const usage = new Map<Berth, number>();
  for (const sample of samples) {
    sample.share /= total;
    for (const berth of sample.mooring) usage.set(berth, (usage.get(berth) ?? 0) + sample.share);
  }
  return { layouts: total / draws, samples, usage };
}
