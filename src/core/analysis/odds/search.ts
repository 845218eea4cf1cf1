// Finds whole layouts that fit a position: randomised backtracking with forward checking, which
// branches on the ship, hit or contact that has fewest choices.
import { createRandom } from '../../random';
import type { Cell } from '../../rules/grid';
import { cellsBlockedBy, linesOf, type Slot } from '../../rules/slots';
import { sumOf } from '../../sums';
import {
  kindsOf,
  occupiedAreas,
  reaches,
  type Position,
  type ShipOptions,
  type SlotLayout,
} from './position';

/** Counted in slots looked at. */
const BUDGET = 10_000_000;
const FIRST_TRY = 50_000;
const WORK_TO_PLACE = 100;

/** A ship still to be placed. Ships of one `kind` are interchangeable. */
interface Unplaced {
  readonly kind: number;
  readonly slots: readonly Slot[];
}

interface Placed {
  readonly kind: number;
  readonly slot: Slot;
}

/** The hits and contacts that no ship placed so far accounts for. */
type Areas = readonly (readonly Cell[])[];

/** The choices for whichever has fewest: an area to reach, or a ship to place. */
function fewestChoices(size: number, ships: readonly Unplaced[], areas: Areas): Placed[] {
  const kinds = ships.filter(({ kind }, at) => ships.findIndex((it) => it.kind === kind) === at);
  const { kind, slots } = kinds.reduce((a, b) => (b.slots.length < a.slots.length ? b : a));
  if (areas.length === 0) return slots.map((slot) => ({ kind, slot }));

  const areaLines = linesOf(size, areas.flat());
  const useful: Placed[] = [];
  for (const { kind, slots } of kinds)
    for (const slot of slots) if (areaLines[slot.line]! & slot.bits) useful.push({ kind, slot });
  const covers = new Int32Array(size ** 2);
  for (const { slot } of useful) for (const cell of slot.cells) covers[cell]!++;
  const coversOf = (area: readonly Cell[]): number => sumOf(area, (cell) => covers[cell]!);
  const hardestFirst = areas.toSorted((a, b) => coversOf(a) - coversOf(b));

  // Areas that no one slot joins need a ship each.
  const joined = new Uint8Array(size ** 2);
  let needed = 0;
  for (const area of hardestFirst) {
    if (area.some((cell) => joined[cell])) continue;
    if (++needed > ships.length) return [];
    for (const { slot } of useful)
      if (reaches(slot, area)) for (const cell of slot.cells) joined[cell] = 1;
  }

  const reaching = useful.filter(({ slot }) => reaches(slot, hardestFirst[0]!));
  return reaching.length <= slots.length ? reaching : slots.map((slot) => ({ kind, slot }));
}

const allBut = (ships: readonly Unplaced[], kind: number): Unplaced[] =>
  ships.toSpliced(
    ships.findIndex((ship) => ship.kind === kind),
    1,
  );

/** A slot that fails one ship fails all of its kind. */
const narrowed = (
  ships: readonly Unplaced[],
  kind: number,
  keep: (slot: Slot) => boolean,
): Unplaced[] =>
  ships.map((ship) => (ship.kind === kind ? { kind, slots: ship.slots.filter(keep) } : ship));

/** `unknown` if the budget ran out first. */
type Found = Placed[] | 'impossible' | 'unknown';

class LayoutSearch {
  work = 0;
  readonly #random = createRandom(0);
  #limit = 0;

  constructor(private readonly position: Position) {}

  /** A slot for each of `ships` such that they explain every hit and contact, with one of them at `first`. */
  find(ships: readonly Unplaced[], budget: number, first?: Placed): Found {
    const areas = occupiedAreas(this.position);
    this.#limit = this.work + budget;
    const layout = first ? this.#placeFrom(first, ships, areas) : this.#placeAll(ships, areas);
    return layout ?? (this.work > this.#limit ? 'unknown' : 'impossible');
  }

  #placeAll(ships: readonly Unplaced[], areas: Areas): Placed[] | undefined {
    if (ships.length === 0) return areas.length === 0 ? [] : undefined;
    const choices = fewestChoices(this.position.size, ships, areas);
    let left = ships;
    while (choices.length > 0 && this.work <= this.#limit) {
      const choice = choices.splice(this.#random.below(choices.length), 1)[0]!;
      const layout = this.#placeFrom(choice, left, areas);
      if (layout) return layout;
      left = narrowed(left, choice.kind, (slot) => slot !== choice.slot);
    }
    return undefined;
  }

  #placeFrom(first: Placed, ships: readonly Unplaced[], areas: Areas): Placed[] | undefined {
    const { size, touching } = this.position;
    const blocked = linesOf(size, cellsBlockedBy(first.slot, touching));
    const rest = allBut(ships, first.kind).map(({ kind, slots }) => ({
      kind,
      slots: slots.filter(({ line, bits }) => !(blocked[line]! & bits)),
    }));
    this.work += WORK_TO_PLACE + sumOf(ships, ({ slots }) => slots.length);
    const uncovered = areas.filter((area) => !reaches(first.slot, area));
    return this.#placeAll(rest, uncovered)?.concat(first);
  }
}

function unplacedShips({ sunk, afloat }: Position): Unplaced[] {
  const all = [...sunk, ...afloat];
  return kindsOf(all).map((kind, index) => ({ kind, slots: all[index]!.slots }));
}

/** Some layout that fits, unless there is none or `budget` runs out. */
export function findLayout(
  position: Position,
  budget: number,
): SlotLayout | 'impossible' | 'unknown' {
  const ships = unplacedShips(position);
  const found = new LayoutSearch(position).find(ships, budget);
  if (typeof found === 'string') return found;
  const layout: Slot[] = [];
  for (const [at, { index }] of [...position.sunk, ...position.afloat].entries()) {
    const own = found.findIndex(({ kind }) => kind === ships[at]!.kind);
    layout[index] = found.splice(own, 1)[0]!.slot;
  }
  return layout;
}

/**
 * The ships, each with those of its `wanted` slots that some whole layout gives it. Undefined if the
 * board is too crowded to settle that with the work allowed.
 */
export function feasibleSlots(
  position: Position,
  wanted: (slot: Slot) => boolean = () => true,
): Record<'sunk' | 'afloat', ShipOptions[]> | undefined {
  const { sunk, afloat } = position;
  const search = new LayoutSearch(position);
  let ships = unplacedShips(position);
  const kinds = ships.map(({ kind }) => kind);
  const proved = ships.map(() => new Set<Slot>());
  const occupied = occupiedAreas(position).flat();

  // A search that starts badly can take very long, so each round restarts with twice the budget.
  for (let budget = FIRST_TRY, isSettled = false; !isSettled; budget *= 2) {
    isSettled = true;
    for (const kind of new Set(kinds)) {
      // If the others cannot explain the answers, this one proof spares one for each slot that is no help.
      if (search.find(allBut(ships, kind), budget) === 'impossible')
        ships = narrowed(ships, kind, (slot) => reaches(slot, occupied));
      for (const slot of ships[kind]!.slots) {
        if (proved[kind]!.has(slot) || !wanted(slot)) continue;
        if (search.work > BUDGET) return undefined;
        const found = search.find(ships, budget, { kind, slot });
        if (found === 'unknown') isSettled = false;
        else if (found === 'impossible') ships = narrowed(ships, kind, (other) => other !== slot);
        else for (const placed of found) proved[placed.kind]!.add(placed.slot);
      }
    }
  }
  const feasible = [...sunk, ...afloat].map((ship, index) => ({
    ...ship,
    slots: ship.slots.filter((slot) => wanted(slot) && proved[kinds[index]!]!.has(slot)),
  }));
  return { sunk: feasible.slice(0, sunk.length), afloat: feasible.slice(sunk.length) };
}
