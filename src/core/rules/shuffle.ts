import type { Random } from '../random';
import { ok, type Result } from '../result';
import { freeChoices, packFleet, repack, slotChoices, type SlotChoices } from './packing';
import { shipsOf, type Draft, type Layout } from './placement';
import type { Rules } from './rules';
import { cellsBlockedBy, placementOf, slotsFor, type Slot } from './slots';

/** Sea Battle, the tightest standard fleet, takes about 4,000 draws on average. */
const MAX_DRAWS = 200_000;

/** Rejection sampling: any clash redraws the whole fleet, so every legal layout is equally likely. */
function drawUniformly(
  { size, touching }: Rules,
  choices: SlotChoices,
  random: Random,
): Slot[] | undefined {
  const blocked = new Uint8Array(size ** 2);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    blocked.fill(0);
    const drawn: Slot[] = [];
    for (const slots of choices) {
      const slot = random.pick(slots);
      if (slot.cells.some((cell) => blocked[cell])) break;
      for (const cell of cellsBlockedBy(slot, touching)) blocked[cell] = 1;
      drawn.push(slot);
    }
    if (drawn.length === choices.length) return drawn;
  }
  return undefined;
}

function drawFrom(rules: Rules, choices: SlotChoices, random: Random): Result<Layout> {
  const placeable = choices.every((slots) => slots.length > 0);
  let slots = placeable ? drawUniformly(rules, choices, random) : undefined;
  if (!slots) {
    const packed = packFleet(rules, choices);
    if (!packed.ok) return packed;
    slots = repack(rules, choices, packed.value, random);
  }
  return ok(slots.map(placementOf));
}

/** Uniform over whole layouts, unless the board is so crowded that they must be searched for. */
export const randomLayout = (rules: Rules, random: Random): Result<Layout> =>
  drawFrom(rules, slotChoices(rules), random);

/** Draws places for the ships that a legal draft lacks. Undefined if no room is found for them. */
export function completeLayout(rules: Rules, draft: Draft, random: Random): Layout | undefined {
  const taken = shipsOf(rules, draft).flatMap(({ length, cell, direction }) =>
    slotsFor(rules, length).filter(
      (it) => it.cell === cell && (length === 1 || it.direction === direction),
    ),
  );
  const rest = { ...rules, fleet: rules.fleet.filter((_, index) => !draft[index]) };
  const drawn = drawFrom(rest, freeChoices(rest, taken), random);
  if (!drawn.ok) return undefined;
  const places = [...drawn.value];
  return draft.map((placement) => placement ?? places.shift()!);
}
