import type { Random } from '../../random';
import type { Slot } from '../../rules/slots';
import { LayoutBuilder, type SlotChoice } from './layout-builder';
import { WORK_TO_PLACE } from './list';
import type { Position, SlotLayout } from './position';

/** A longer list of choices is thinned to about this many, from a random start. */
const CHOICES_SEEN = 32;

export interface Sampling {
  /** Counted in slots looked at. */
  readonly budget: number;
  readonly random: Random;
  /** Steers the draws towards some slots. The weights undo it, so it changes only the error. */
  readonly proposalWeightOf?: (slot: Slot) => number;
}

/**
 * Importance sampling: shows `visit` random layouts that fit, in an array that is reused, each
 * weighted by one over the chance of drawing it. Returns the number of draws, dead ends included;
 * a sum of weights divided by that estimates a number of layouts, without bias.
 */
export function sampleLayouts(
  position: Position,
  { budget, random, proposalWeightOf }: Sampling,
  visit: (layout: SlotLayout, weight: number) => void,
): number {
  const builder = new LayoutBuilder(position, proposalWeightOf);
  const allowed: SlotChoice[] = [];
  let work = 0;

  /** The weight of the layout left in the builder, or 0 at a dead end. */
  function draw(): number {
    let weight = 1;
    builder.clear();
    for (let choices; (choices = builder.nextChoices());) {
      const stride = Math.max(1, Math.floor(choices.length / CHOICES_SEEN));
      // One random number serves twice: its whole part starts the thinning, the rest picks.
      const roll = random.fraction() * stride;
      let count = 0;
      let appeal = 0;
      for (let index = Math.floor(roll); index < choices.length; index += stride) {
        const choice = choices[index]!;
        if (!builder.allows(choice)) continue;
        allowed[count++] = choice;
        appeal += choice.appeal;
      }
      work += choices.length / stride + WORK_TO_PLACE;
      if (count === 0) return 0;

      let left = (roll - Math.floor(roll)) * appeal;
      do left -= allowed[--count]!.appeal;
      while (left > 0 && count > 0);
      builder.place(allowed[count]!);
      weight *= (stride * appeal) / allowed[count]!.appeal;
    }
    return weight;
  }

  let draws = 0;
  for (; work < budget; draws++) {
    const weight = draw();
    if (weight > 0) visit(builder.layout, weight);
  }
  return draws;
}
