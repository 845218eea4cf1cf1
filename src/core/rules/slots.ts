import {
  allPlacements,
  cellsOf,
  columnOf,
  isOnEdge,
  marginOf,
  rowOf,
  type Cell,
  type Placement,
} from './grid';
import type { Layout } from './placement';
import type { Rules } from './rules';

/** Some cells of one line, a bit each. A board's lines are its rows and then its columns. */
export interface LineMask {
  readonly line: number;
  readonly bits: number;
}

/** A place where a ship of one length could lie. Its own strip is the row or column that it lies along. */
export interface Slot extends Placement, LineMask {
  readonly cells: readonly Cell[];
  /** The cells that touch it, and then the same after its own. */
  readonly margin: readonly Cell[];
  readonly cellsAndMargin: readonly Cell[];
  /** How far along its line it begins. */
  readonly start: number;
  /** Its first and last row and column. */
  readonly box: Readonly<Record<'top' | 'bottom' | 'left' | 'right', number>>;
  /** How many of its cells lie on the board's outer ring. */
  readonly edgeCells: number;
  /** Its cells, in every line that holds one. */
  readonly strips: readonly LineMask[];
  /** The same with the cells that touch it. */
  readonly stripsWithMargin: readonly LineMask[];
}

/** For each line of the board, the bits of those `cells` that lie in it. */
export function linesOf(size: number, cells: readonly Cell[]): Int32Array {
  const lines = new Int32Array(2 * size);
  for (const cell of cells) {
    lines[rowOf(size, cell)]! |= 1 << columnOf(size, cell);
    lines[size + columnOf(size, cell)]! |= 1 << rowOf(size, cell);
  }
  return lines;
}

export const stripsOf = (size: number, cells: readonly Cell[]): LineMask[] =>
  Array.from(linesOf(size, cells), (bits, line) => ({ line, bits })).filter(({ bits }) => bits);

function slotAt(size: number, placement: Placement, length: number): Slot {
  const { cell, direction } = placement;
  const cells = cellsOf(size, placement, length);
  const margin = marginOf(size, cells);
  const cellsAndMargin = [...cells, ...margin];
  const start = direction === 'across' ? columnOf(size, cell) : rowOf(size, cell);
  return {
    line: direction === 'across' ? rowOf(size, cell) : size + columnOf(size, cell),
    bits: ((1 << length) - 1) << start,
    cell,
    direction,
    cells,
    margin,
    cellsAndMargin,
    start,
    box: {
      top: rowOf(size, cell),
      bottom: rowOf(size, cells.at(-1)!),
      left: columnOf(size, cell),
      right: columnOf(size, cells.at(-1)!),
    },
    edgeCells: cells.filter((own) => isOnEdge(size, own)).length,
    strips: stripsOf(size, cells),
    stripsWithMargin: stripsOf(size, cellsAndMargin),
  };
}

const known = new Map<string, readonly Slot[]>();

/** Every slot on an empty board. Equal slots are always the same object. */
function allSlots(size: number, length: number): readonly Slot[] {
  const key = `${size} ${length}`;
  const slots =
    known.get(key) ??
    allPlacements(size, length).map((placement) => slotAt(size, placement, length));
  known.set(key, slots);
  return slots;
}

const slotsClearOf = (slots: readonly Slot[], lines: Int32Array): Slot[] =>
  slots.filter(({ line, bits }) => !(lines[line]! & bits));

const knownAmong = new WeakMap<readonly Cell[], Map<readonly Slot[], readonly Slot[]>>();

/** Every slot that the islands leave a ship. The same rules and length give the very same list. */
export function slotsFor({ size, islands }: Rules, length: number): readonly Slot[] {
  const all = allSlots(size, length);
  if (!islands) return all;
  const lists = knownAmong.get(islands) ?? new Map<readonly Slot[], readonly Slot[]>();
  const slots = lists.get(all) ?? slotsClearOf(all, linesOf(size, islands));
  knownAmong.set(islands, lists.set(all, slots));
  return slots;
}

/** The cells that a ship in `slot` keeps the others out of. */
export const cellsBlockedBy = (slot: Slot, touching: boolean): readonly Cell[] =>
  touching ? slot.cells : slot.cellsAndMargin;

export const placementOf = ({ cell, direction }: Slot): Placement => ({ cell, direction });

/** The slot of each ship of a layout. */
export const slotLayoutOf = ({ size, fleet }: Rules, layout: Layout): readonly Slot[] =>
  layout.map(({ cell, direction }, ship) => {
    const { length } = fleet[ship]!;
    return allSlots(size, length).find(
      (slot) => slot.cell === cell && (length === 1 || slot.direction === direction),
    )!;
  });
