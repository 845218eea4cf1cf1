// SVG paths for a puzzle's marks, where a cell is one unit wide.
import type { Given, Place } from '../../../core/puzzles/puzzle';
import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';

/** Each starts from its cell's centre. A ship cell is slighter while its shape is open. */
export const SHAPES: Readonly<Record<Given, string>> = {
  water: 'm-.24 .03q.08-.14 .16-.03t.16 0t.16-.03',
  boat: 'm-.35 0a.35 .35 0 0 1 .7 0a.35 .35 0 0 1-.7 0z',
  left: 'm.35-.35v.7h-.35a.35 .35 0 0 1 0-.7z',
  right: 'm-.35 .35v-.7h.35a.35 .35 0 0 1 0 .7z',
  top: 'm.35 .35h-.7v-.35a.35 .35 0 0 1 .7 0z',
  bottom: 'm-.35-.35h.7v.35a.35 .35 0 0 1-.7 0z',
  middle: 'm-.35-.35h.7v.7h-.7z',
  ship: 'm-.16-.26h.32q.1 0 .1 .1v.32q0 .1-.1 .1h-.32q-.1 0-.1-.1v-.32q0-.1 .1-.1z',
};

/** A path that draws `shape` from the centre of each cell. */
export const onCells = (width: number, cells: readonly Cell[], shape: string): string =>
  cells
    .map((cell) => `M${columnOf(width, cell) + 0.5} ${rowOf(width, cell) + 0.5}${shape}`)
    .join('');

/** The ship cells in their shapes, each joined to those beside it. */
export function hullsPath(width: number, shapes: ReadonlyMap<Cell, Given>): string {
  function joint(cell: Cell, next: Cell): string {
    if (!shapes.has(next)) return '';
    const beam = shapes.get(cell) === 'ship' || shapes.get(next) === 'ship' ? 0.52 : 0.7;
    return next === cell + 1
      ? `m0 ${-beam / 2}h1v${beam}h-1z`
      : `m${-beam / 2} 0h${beam}v1h${-beam}z`;
  }
  return [...shapes]
    .flatMap(([cell, shape]) =>
      [
        SHAPES[shape],
        columnOf(width, cell) < width - 1 ? joint(cell, cell + 1) : '',
        joint(cell, cell + width),
      ].map((part) => part && onCells(width, [cell], part)),
    )
    .join('');
}

/** The attributes of a rectangle round a straight run of cells, `inset` from its edges. */
export function boxOf(
  width: number,
  place: Place,
  inset: number,
): Record<'x' | 'y' | 'width' | 'height', number> {
  const [first, last] = [Math.min(...place), Math.max(...place)];
  return {
    x: columnOf(width, first) + inset,
    y: rowOf(width, first) + inset,
    width: columnOf(width, last) - columnOf(width, first) + 1 - 2 * inset,
    height: rowOf(width, last) - rowOf(width, first) + 1 - 2 * inset,
  };
}
