// Places fleets so crowded that drawing whole layouts at random would never find one.
import type { Random } from '../random';
import { ok, refuse, type Refusal, type Result } from '../result';
import { totalLength, type Rules } from './rules';
import { cellsBlockedBy, slotsFor, type Slot } from './slots';

/** For each ship of the fleet, its slots. Ships of one length share a list. */
export type SlotChoices = readonly (readonly Slot[])[];

/** Counted in slots looked at: a few hundredths of a second. */
const SEARCH_BUDGET = 2_000_000;
const STIRS = 30;

export const slotChoices = (rules: Rules): SlotChoices =>
  rules.fleet.map(({ length }) => slotsFor(rules, length));

function byLength(fleet: Rules['fleet'], make: (ship: number) => readonly Slot[]): SlotChoices {
  const made: (readonly Slot[] | undefined)[] = [];
  return fleet.map(({ length }, ship) => (made[length] ??= make(ship)));
}

/** Counts how many placed ships block each cell. */
class Occupancy {
  readonly #blockers: Int8Array;
  readonly #touching: boolean;

  constructor({ size, touching }: Rules) {
    this.#touching = touching;
    this.#blockers = new Int8Array(size * size);
  }

  isFree({ cells }: Slot): boolean {
    return cells.every((cell) => this.#blockers[cell] === 0);
  }

  mark(slot: Slot, change: 1 | -1): void {
    for (const cell of cellsBlockedBy(slot, this.#touching)) this.#blockers[cell]! += change;
  }
}

/** Backtracking: tries slots in the order given, longest ship first. */
function search(rules: Rules, choices: SlotChoices): Slot[] | 'impossible' | 'unknown' {
  const { fleet } = rules;
  const order = [...fleet.keys()].sort((a, b) => fleet[b]!.length - fleet[a]!.length);
  const occupancy = new Occupancy(rules);
  const found: Slot[] = [];
  let budget = SEARCH_BUDGET;

  function placeFrom(depth: number, firstSlot: number): boolean {
    const ship = order[depth];
    if (ship === undefined) return true;
    const slots = choices[ship]!;
    // Ships of one length are interchangeable, so each need only look past the last one's slot.
    const twinFollows = choices[order[depth + 1] ?? -1] === slots;
    for (let index = firstSlot; index < slots.length && budget-- > 0; index++) {
      const slot = slots[index]!;
      if (!occupancy.isFree(slot)) continue;
      found[ship] = slot;
      occupancy.mark(slot, 1);
      if (placeFrom(depth + 1, twinFollows ? index + 1 : 0)) return true;
      occupancy.mark(slot, -1);
    }
    return false;
  }

  if (placeFrom(0, 0)) return found;
  return budget > 0 ? 'impossible' : 'unknown';
}

function cannotFit({ size, fleet, touching }: Rules): Refusal | undefined {
  const tooLong = fleet.find(({ length }) => length > size);
  if (tooLong) return refuse('ship-too-long', { ship: tooLong.name, length: tooLong.length, size });
  const cells = totalLength(fleet);
  if (cells > size * size) return refuse('fleet-too-large', { cells, room: size * size });
  // Each ship kept apart claims a strip of water below it and to its right.
  if (!touching && 2 * (cells + fleet.length) > (size + 1) ** 2)
    return refuse('fleet-needs-water', { size });
  return undefined;
}

/** Blames the islands only for a fleet that would fit without them. */
function blameIslands(rules: Rules): Refusal {
  const atSea = packFleet({ ...rules, islands: [] });
  if (!atSea.ok) return atSea;
  const stranded = rules.fleet.find(({ length }) => slotsFor(rules, length).length === 0);
  return stranded
    ? refuse('islands-block-ship', { ship: stranded.name })
    : refuse('islands-block-fleet');
}

/** For each ship of the fleet, the slots that ships already in `taken` leave free. */
export function freeChoices(rules: Rules, taken: readonly Slot[]): SlotChoices {
  const occupancy = new Occupancy(rules);
  for (const slot of taken) occupancy.mark(slot, 1);
  const all = slotChoices(rules);
  return byLength(rules.fleet, (ship) => all[ship]!.filter((slot) => occupancy.isFree(slot)));
}

/** One layout, always the same, or the reason that there is none. */
export function packFleet(rules: Rules, choices = slotChoices(rules)): Result<readonly Slot[]> {
  const reason = cannotFit(rules);
  if (reason) return reason;
  const found = search(rules, choices);
  if (typeof found !== 'string') return ok(found);
  if (rules.islands?.length) return blameIslands(rules);
  return refuse(found === 'impossible' ? 'fleet-cannot-fit' : 'fleet-too-tight', {
    size: rules.size,
  });
}

/** A varied, though not uniform, layout. `packed` is the start if a random search finds none. */
export function repack(
  rules: Rules,
  choices: SlotChoices,
  packed: readonly Slot[],
  random: Random,
): Slot[] {
  const found = search(
    rules,
    byLength(rules.fleet, (ship) => random.shuffled(choices[ship]!)),
  );
  const slots = typeof found === 'string' ? [...packed] : found;
  const occupancy = new Occupancy(rules);
  for (const slot of slots) occupancy.mark(slot, 1);
  for (let stir = 0; stir < STIRS; stir++)
    for (const [ship, slot] of slots.entries()) {
      occupancy.mark(slot, -1);
      slots[ship] = random.pick(choices[ship]!.filter((other) => occupancy.isFree(other)));
      occupancy.mark(slots[ship], 1);
    }
  return slots;
}
