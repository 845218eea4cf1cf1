// Which of a ship's slots are part of a whole layout that fits the answers.
import { kindsOf, type Position, type ShipOptions } from './position';
import { createRandom } from '../../random';
import type { Cell } from '../../rules/grid';
import { cellsBlockedBy, linesOf, type Slot } from '../../rules/slots';
import { sumOf } from '../../sums';

/** Counted in slots looked at. */
const BUDGET = 10_000_000;
const FIRST_TRY = 50_000;
const WORK_TO_LAY = 100;

/** A ship still to be laid. Ships of one `kind` are interchangeable. */
interface Unlaid {
  readonly kind: number;
  readonly slots: readonly Slot[];
}

interface Laid {
  readonly kind: number;
  readonly slot: Slot;
}

/** The choices for whichever has fewest: a hit to cover, or a ship to lay. */
function fewestChoices(size: number, ships: readonly Unlaid[], hits: readonly Cell[]): Laid[] {
  const kinds = ships.filter(({ kind }, at) => ships.findIndex((it) => it.kind === kind) === at);
  const hitLines = linesOf(size, hits);
  const damaged = kinds.flatMap(({ kind, slots }) =>
    slots.filter(({ line, bits }) => hitLines[line]! & bits).map((slot) => ({ kind, slot })),
  );
  const covers = new Int32Array(size ** 2);
  for (const { slot } of damaged) for (const cell of slot.cells) covers[cell]!++;
  const hardestFirst = hits.toSorted((a, b) => covers[a]! - covers[b]!);

  // Hits that no one slot joins need a ship each.
  const joined = new Uint8Array(size ** 2);
  let needed = 0;
  for (const hit of hardestFirst) {
    if (joined[hit]) continue;
    if (++needed > ships.length) return [];
    for (const { slot } of damaged)
      if (slot.cells.includes(hit)) for (const cell of slot.cells) joined[cell] = 1;
  }

  const [hit] = hardestFirst;
  const { kind, slots } = kinds.reduce((a, b) => (b.slots.length < a.slots.length ? b : a));
  return hit !== undefined && covers[hit]! <= slots.length
    ? damaged.filter(({ slot }) => slot.cells.includes(hit))
    : slots.map((slot) => ({ kind, slot }));
}

const allBut = (ships: readonly Unlaid[], kind: number): Unlaid[] =>
  ships.toSpliced(
    ships.findIndex((ship) => ship.kind === kind),
    1,
  );

/** A slot that fails one ship fails all of its kind. */
const narrowed = (
  ships: readonly Unlaid[],
  kind: number,
  keep: (slot: Slot) => boolean,
): Unlaid[] =>
  ships.map((ship) => (ship.kind === kind ? { kind, slots: ship.slots.filter(keep) } : ship));

/**
 * The ships, each with those of its `wanted` slots that some whole layout gives it. Undefined if the
 * board is too crowded to settle that with the work allowed.
 */
export function feasibleSlots(
  position: Position,
  wanted: (slot: Slot) => boolean = () => true,
): Record<'sunk' | 'afloat', ShipOptions[]> | undefined {
  const { size, touching, sunk, afloat, hits } = position;
  const all = [...sunk, ...afloat];
  const kinds = kindsOf(all);
  const proved = all.map(() => new Set<Slot>());
  const random = createRandom(0);
  let [work, limit] = [0, 0];

  /** A place for each of `ships` such that they cover `hits`, if one is found before `limit`. */
  function layAll(ships: readonly Unlaid[], hits: readonly Cell[]): Laid[] | undefined {
    if (ships.length === 0) return hits.length === 0 ? [] : undefined;
    const choices = fewestChoices(size, ships, hits);
    let left = ships;
    while (choices.length > 0 && work <= limit) {
      const choice = choices.splice(random.below(choices.length), 1)[0]!;
      const layout = layFrom(choice, left, hits);
      if (layout) return layout;
      left = narrowed(left, choice.kind, (slot) => slot !== choice.slot);
    }
    return undefined;
  }

  function layFrom(
    first: Laid,
    ships: readonly Unlaid[],
    hits: readonly Cell[],
  ): Laid[] | undefined {
    const blocked = linesOf(size, cellsBlockedBy(first.slot, touching));
    const rest = allBut(ships, first.kind).map(({ kind, slots }) => ({
      kind,
      slots: slots.filter(({ line, bits }) => !(blocked[line]! & bits)),
    }));
    work += WORK_TO_LAY + sumOf(ships, ({ slots }) => slots.length);
    const uncovered = hits.filter((hit) => !first.slot.cells.includes(hit));
    return layAll(rest, uncovered)?.concat(first);
  }

  const isDamaged = ({ cells }: Slot): boolean => cells.some((cell) => hits.includes(cell));
  let ships: Unlaid[] = all.map(({ slots }, index) => ({ kind: kinds[index]!, slots }));
  // A search that starts badly can take very long, so each round begins afresh with more patience.
  for (let patience = FIRST_TRY, isSettled = false; !isSettled; patience *= 2) {
    isSettled = true;
    for (const kind of new Set(kinds)) {
      // If the others cannot cover the hits, this one proof spares one for each slot that has none.
      limit = work + patience;
      if (!layAll(allBut(ships, kind), hits) && work <= limit)
        ships = narrowed(ships, kind, isDamaged);

      for (const slot of ships[kind]!.slots) {
        if (proved[kind]!.has(slot) || !wanted(slot)) continue;
        if (work > BUDGET) return undefined;
        limit = work + patience;
        const layout = layFrom({ kind, slot }, ships, hits);
        if (layout) for (const laid of layout) proved[laid.kind]!.add(laid.slot);
        else if (work > limit) isSettled = false;
        else ships = narrowed(ships, kind, (other) => other !== slot);
      }
    }
  }

  const found = all.map((ship, index) => ({
    ...ship,
    slots: ship.slots.filter((slot) => wanted(slot) && proved[kinds[index]!]!.has(slot)),
  }));
  return { sunk: found.slice(0, sunk.length), afloat: found.slice(sunk.length) };
}
