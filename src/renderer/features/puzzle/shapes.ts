// SVG paths for a puzzle's marks, where a cell is one unit wide.
import {
  neighbour,
  SIDES,
  widthOf,
  type Given,
  type Offset,
  type Place,
  type Puzzle,
} from '../../../core/puzzles/puzzle';
import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';

/** Each starts from its cell's centre. All run clockwise, so that they can overlap in one path. */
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

/** The ragged edge of a ship that may go on, as [along, across] from its last cell's centre. */
const RAGGED = [
  [0, -0.35],
  [0.36, -0.35],
  [0.22, -0.175],
  [0.36, 0],
  [0.22, 0.175],
  [0.36, 0.35],
  [0, 0.35],
] as const;

/** `inward` is the way to the rest of the ship. */
function raggedEnd([down, right]: Offset): string {
  const points = RAGGED.map(([along, across]) => [
    -along * right + across * down,
    -along * down - across * right,
  ]);
  const steps = points.map(([x = 0, y = 0], index) => {
    const [fromX = 0, fromY = 0] = points[index - 1] ?? [];
    return `${x - fromX} ${y - fromY}`;
  });
  return `m${steps.join(' ')}z`;
}

/** The ship cells in their shapes, each joined to those beside it. */
export function hullsPath(puzzle: Puzzle, shapes: ReadonlyMap<Cell, Given>): string {
  return [...shapes]
    .flatMap(([cell, shape]) => {
      const joined = SIDES.filter((side) => shapes.has(neighbour(puzzle, cell, side) ?? -1));
      const [inward] = joined;
      const joints = joined.map(([down, right]) =>
        right > 0 ? 'm0-.35h1v.7h-1z' : down > 0 ? 'm-.35 0h.7v1h-.7z' : '',
      );
      const body = shape === 'ship' && inward ? raggedEnd(inward) : SHAPES[shape];
      return [body, ...joints].map((part) => part && onCells(widthOf(puzzle), [cell], part));
    })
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
