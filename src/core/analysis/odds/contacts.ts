// Sonar's contacts, for a counter that knows only of hits and water.
import type { Cell } from '../../rules/grid';
import { linesOf } from '../../rules/slots';
import { LayoutCounts } from './layout-counts';
import type { Position } from './position';

/** Each contact doubles the work. */
const MOST_CONTACTS = 3;

/** The share of a count that rounding may account for. No single layout is as small a share. */
const ROUNDING = 1e-13;

function withWater(position: Position, water: readonly Cell[]): Position {
  const lines = linesOf(position.size, water);
  const afloat = position.afloat.map((ship) => ({
    ...ship,
    slots: ship.slots.filter(({ line, bits }) => !(lines[line]! & bits)),
  }));
  return { ...position, afloat };
}

/**
 * Inclusion-exclusion: the layouts with a ship in a contact are all the layouts, less those that
 * leave it empty. `count` is given positions without contacts. Undefined if the contacts are too many.
 */
export function countWithContacts(
  position: Position,
  count: (position: Position) => LayoutCounts,
): LayoutCounts | undefined {
  const { size, contacts } = position;
  if (contacts.length === 0) return count(position);
  if (contacts.length > MOST_CONTACTS) return undefined;

  const sum = new LayoutCounts(size);
  let noise = 0;
  function addTerms(term: Position, sign: number, left: Position['contacts']): void {
    const counts = count(term);
    // More water cannot make room for a layout.
    if (counts.layouts === 0) return;
    sum.addScaled(counts, sign);
    noise += ROUNDING * counts.layouts;
    for (const [index, contact] of left.entries())
      addTerms(withWater(term, contact), -sign, left.slice(index + 1));
  }
  addTerms({ ...position, contacts: [] }, 1, contacts);

  // Weights are not whole numbers, so what should cancel may leave a trace.
  if (sum.layouts < noise) sum.layouts = 0;
  for (const [cell, layouts] of sum.covering.entries())
    if (layouts < noise) sum.covering[cell] = 0;
    else if (layouts > sum.layouts - noise) sum.covering[cell] = sum.layouts;
  return sum;
}
