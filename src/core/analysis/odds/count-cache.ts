// Contacts make counts recur. A new contact needs all those of the move before, and a miss inside
// one changes none of those that took it for water.
import type { LayoutCounts } from './layout-counts';
import { sameItems, type Position, type ShipOptions } from './position';

/** Enough for two moves by each side, with three contacts each. */
const CAPACITY = 32;

/** The most recently used come first. */
let recent: { readonly position: Position; readonly counts: LayoutCounts }[] = [];

const sameSlots = (a: readonly ShipOptions[], b: readonly ShipOptions[]): boolean =>
  a.length === b.length && a.every(({ slots }, ship) => sameItems(slots, b[ship]!.slots));

const sameLayouts = (a: Position, b: Position): boolean =>
  a.size === b.size &&
  a.weightOf === b.weightOf &&
  sameItems(a.hits, b.hits) &&
  sameSlots(a.afloat, b.afloat) &&
  sameSlots(a.sunk, b.sunk);

/** For a position without contacts, where ships may touch. The counts are shared: never change them. */
export function cachedCount(position: Position, count: () => LayoutCounts): LayoutCounts {
  const found = recent.find((entry) => sameLayouts(entry.position, position));
  const entry = found ?? { position, counts: count() };
  recent = [entry, ...recent.filter((other) => other !== entry)].slice(0, CAPACITY);
  return entry.counts;
}
