// Where a ship goes when it is carried or turned by one of its cells.
import { ok, type Result } from '../../../core/result';
import {
  cellsOf,
  columnOf,
  rowOf,
  type Cell,
  type Direction,
  type Placement,
} from '../../../core/rules/grid';
import { place, type Draft } from '../../../core/rules/placement';
import type { Rules } from '../../../core/rules/rules';

export interface HeldShip {
  /** The ship's place in the fleet. */
  readonly index: number;
  /** Which of its cells is held, from the top or left. */
  readonly offset: number;
}

export const rotated = (direction: Direction): Direction =>
  direction === 'across' ? 'down' : 'across';

function cellsOfShip({ size, fleet }: Rules, draft: Draft, index: number): readonly Cell[] {
  const [ship, placement] = [fleet[index], draft[index]];
  return ship && placement ? cellsOf(size, placement, ship.length) : [];
}

export const heldShipAt = (rules: Rules, draft: Draft, cell: Cell): HeldShip | undefined =>
  draft
    .map((_, index) => ({ index, offset: cellsOfShip(rules, draft, index).indexOf(cell) }))
    .find(({ offset }) => offset >= 0);

/** Puts a ship's cell number `offset` on `cell`, or as near as the top or left edge allows. */
export function placementBy(
  size: number,
  cell: Cell,
  direction: Direction,
  offset: number,
): Placement {
  const across = direction === 'across';
  const back = Math.min(offset, across ? columnOf(size, cell) : rowOf(size, cell));
  return { cell: cell - back * (across ? 1 : size), direction };
}

/** Pivots a placed ship on the cell that is held, sliding it along its new line to where it fits. */
export function turnInPlace(
  rules: Rules,
  draft: Draft,
  { index, offset }: HeldShip,
): Result<Draft> {
  const cells = cellsOfShip(rules, draft, index);
  const [pivot, lying] = [cells[offset], draft[index]];
  if (pivot === undefined || !lying) return ok(draft);
  const turnedBy = (held: number): Result<Draft> =>
    place(rules, draft, index, placementBy(rules.size, pivot, rotated(lying.direction), held));
  const nearestFirst = [...cells.keys()].sort(
    (a, b) => Math.abs(a - offset) - Math.abs(b - offset),
  );
  return nearestFirst.map(turnedBy).find((turned) => turned.ok) ?? turnedBy(offset);
}
