import type { Random } from '../random';
import { ok, type Result } from '../result';
import { packFleet, repack, slotChoices } from './packing';
import type { Layout } from './placement';
import type { Rules } from './rules';
import { deniedBy, placementOf, type Slot } from './slots';

/** Sea Battle, the tightest standard fleet, takes about 4,000 draws on average. */
const MAX_DRAWS = 200_000;

/** Any clash redraws the whole fleet, which makes every legal layout equally likely. */
function drawUniformly(
  { size, touching }: Rules,
  choices: readonly (readonly Slot[])[],
  random: Random,
): Slot[] | undefined {
  const denied = new Uint8Array(size ** 2);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    denied.fill(0);
    const drawn: Slot[] = [];
    for (const slots of choices) {
      const slot = random.pick(slots);
      if (slot.cells.some((cell) => denied[cell])) break;
      for (const cell of deniedBy(slot, touching)) denied[cell] = 1;
      drawn.push(slot);
    }
    if (drawn.length === choices.length) return drawn;
  }
  return undefined;
}

/** Uniform over whole layouts, unless the board is so crowded that they must be searched for. */
export function randomLayout(rules: Rules, random: Random): Result<Layout> {
  const choices = slotChoices(rules);
  const placeable = choices.every((slots) => slots.length > 0);
  let slots = placeable ? drawUniformly(rules, choices, random) : undefined;
  if (!slots) {
    const packed = packFleet(rules);
    if (!packed.ok) return packed;
    slots = repack(rules, choices, packed.value, random);
  }
  return ok(slots.map(placementOf));
}
