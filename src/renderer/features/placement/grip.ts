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

export interface Grip {
  /** The ship's place in the fleet. */
  readonly index: number;
  /** Which of its cells is held, from the top or left. */
  readonly grip: number;
}

export const crosswise = (direction: Direction): Direction =>
  direction === 'across' ? 'down' : 'across';

function cellsOfShip({ size, fleet }: Rules, draft: Draft, index: number): readonly Cell[] {
  const [ship, placement] = [fleet[index], draft[index]];
  return ship && placement ? cellsOf(size, placement, ship.length) : [];
}

export const gripAt = (rules: Rules, draft: Draft, cell: Cell): Grip | undefined =>
  draft
    .map((_, index) => ({ index, grip: cellsOfShip(rules, draft, index).indexOf(cell) }))
    .find(({ grip }) => grip >= 0);

/** Puts a ship's cell number `grip` on `cell`, or as near as the top or left edge allows. */
export function placementBy(
  size: number,
  cell: Cell,
  direction: Direction,
  grip: number,
): Placement {
  const across = direction === 'across';
  const back = Math.min(grip, across ? columnOf(size, cell) : rowOf(size, cell));
  return { cell: cell - back * (across ? 1 : size), direction };
}

/** Pivots a placed ship on the cell that is held, sliding it along its new line to where it fits. */
export function turnInPlace(rules: Rules, draft: Draft, { index, grip }: Grip): Result<Draft> {
  const cells = cellsOfShip(rules, draft, index);
  const [pivot, lying] = [cells[grip], draft[index]];
  if (pivot === undefined || !lying) return ok(draft);
  const turnedBy = (held: number): Result<Draft> =>
    place(rules, draft, index, placementBy(rules.size, pivot, crosswise(lying.direction), held));
  const nearestFirst = [...cells.keys()].sort((a, b) => Math.abs(a - grip) - Math.abs(b - grip));
  return nearestFirst.map(turnedBy).find((turned) => turned.ok) ?? turnedBy(grip);
}
