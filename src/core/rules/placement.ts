import type { ShipPosition } from '../refusals';
import { ok, refuse, type Refusal, type Result } from '../result';
import { placementValues } from './coordinates';
import { cellsOf, fits, isCell, marginOf, type Cell, type Placement } from './grid';
import { isIsland, type Rules, type ShipClass } from './rules';

/** One placement for each ship, in the order of the rules' fleet. */
export type Layout = readonly Placement[];

/** A layout in the making: ships not yet placed are `null`. */
export type Draft = readonly (Placement | null)[];

export interface Ship extends ShipClass, Placement {
  readonly cells: readonly Cell[];
}

export const createShip = (size: number, shipClass: ShipClass, placement: Placement): Ship => ({
  name: shipClass.name,
  length: shipClass.length,
  cell: placement.cell,
  direction: placement.direction,
  cells: cellsOf(size, placement, shipClass.length),
});

export const shipsOf = ({ size, fleet }: Rules, draft: Draft): Ship[] =>
  fleet.flatMap((shipClass, index) => {
    const placement = draft[index];
    return placement ? [createShip(size, shipClass, placement)] : [];
  });

/** Every cell under a ship, ship by ship in the fleet's order. */
export const occupiedCells = (rules: Rules, layout: Layout): Cell[] =>
  shipsOf(rules, layout).flatMap(({ cells }) => cells);

export const emptyDraft = (rules: Rules): Draft => rules.fleet.map(() => null);

/** For two drafts of one fleet. */
export const sameDraft = (a: Draft, b: Draft): boolean =>
  a.every((it, index) => it?.cell === b[index]?.cell && it?.direction === b[index]?.direction);

const tooManyShips = ({ fleet }: Rules): Refusal =>
  refuse('too-many-ships', { count: fleet.length });

/** Puts the fleet's ship number `index` at `placement`, moving it if it was already placed. */
export function place(
  rules: Rules,
  draft: Draft,
  index: number,
  placement: Placement,
): Result<Draft> {
  const shipClass = rules.fleet[index];
  if (!shipClass) return tooManyShips(rules);
  if (!isCell(rules.size, placement.cell))
    return refuse('ship-off-board', { ship: shipClass.name });

  const subject = (): ShipPosition => ({
    ship: shipClass.name,
    ...placementValues(rules, placement, shipClass.length),
  });
  if (!fits(rules.size, placement, shipClass.length)) return refuse('ship-overhangs', subject());

  const { cells } = createShip(rules.size, shipClass, placement);
  if (cells.some((cell) => isIsland(rules, cell))) return refuse('ship-aground', subject());
  const others = shipsOf(rules, draft.with(index, null));
  const shipOn = (area: readonly Cell[]): Ship | undefined =>
    others.find((ship) => ship.cells.some((cell) => area.includes(cell)));

  const overlapped = shipOn(cells);
  if (overlapped) return refuse('overlap', { ...subject(), otherShip: overlapped.name });
  const touched = rules.touching ? undefined : shipOn(marginOf(rules.size, cells));
  if (touched) return refuse('touching', { ...subject(), otherShip: touched.name });
  return ok(draft.with(index, placement));
}

/** Whether a draft has a place for each ship, and those that are placed lie legally. */
export const isLegalDraft = (rules: Rules, draft: Draft): boolean =>
  draft.length === rules.fleet.length &&
  draft.every((placement, index) => !placement || place(rules, draft, index, placement).ok);

/** Accepts a whole, legal fleet. */
export function checkLayout(rules: Rules, draft: Draft): Result<Layout> {
  if (draft.length > rules.fleet.length) return tooManyShips(rules);
  let placed = emptyDraft(rules);
  for (const [index, { name }] of rules.fleet.entries()) {
    const placement = draft[index];
    if (!placement) return refuse('fleet-incomplete', { ship: name });
    const next = place(rules, placed, index, placement);
    if (!next.ok) return next;
    placed = next.value;
  }
  return ok(placed.filter((placement) => placement !== null));
}
