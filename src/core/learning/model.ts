import { positionAfter, type SlotLayout } from '../analysis/odds/position';
import { LayoutSampler } from '../analysis/odds/sampler';
import { createRandom } from '../random';
import type { Rules } from '../rules/rules';
import type { Slot } from '../rules/slots';

const BUDGET = 1_500_000;

/** What fleets look like when they are placed with no habit at all. */
export interface UniformSample {
  /** Roughly how many layouts the empty board has. */
  readonly layouts: number;
  /** Their shares add up to 1. Empty if the fleet is too tight to sample. */
  readonly samples: readonly { readonly layout: SlotLayout; readonly share: number }[];
  /** The chance that some ship takes a slot. */
  readonly usage: ReadonlyMap<Slot, number>;
}

export function uniformSampleOf(rules: Rules): UniformSample {
  const samples: { layout: SlotLayout; share: number }[] = [];
  let total = 0;
  const sampler = new LayoutSampler(positionAfter(rules, []), createRandom(0));
  const draws = sampler.sample(BUDGET, (layout, weight) => {
    samples.push({ layout: [...layout], share: weight });
    total += weight;
  });

  const usage = new Map<Slot, number>();
  for (const sample of samples) {
    sample.share /= total;
    for (const slot of sample.layout) usage.set(slot, (usage.get(slot) ?? 0) + sample.share);
  }
  return { layouts: total / draws, samples, usage };
}

/** A model of how a player places fleets, fitted to those that they have shown. */
export interface HabitModel {
  /** Its prior chance, times its Bayes factor against uniform placement on the fleets seen. */
  readonly evidence: number;
  /** How many times likelier than chance it makes a layout. */
  readonly priorWeightOf: (layout: SlotLayout) => number;
  /** No layout weighs less. */
  readonly minPriorWeight: number;
  /** Roughly how much a slot adds to a layout's weight, to steer sampling. */
  readonly proposalWeightOf: (slot: Slot) => number;
  /** The chance that it gives to a fleet whose ships are all apart. */
  readonly apart: number;
}
