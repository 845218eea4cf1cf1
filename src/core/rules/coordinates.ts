import { ok, refuse, type Result } from '../result';
import { columnOf, rowOf, type Cell, type Direction, type Placement } from './grid';
import type { Rules } from './rules';

type Axes = Pick<Rules, 'size' | 'letters'>;

const CODE_OF_A = 65;
const letterAt = (index: number): string => String.fromCharCode(CODE_OF_A + index);

export const rowLabel = ({ letters }: Axes, row: number): string =>
  letters === 'rows' ? letterAt(row) : String(row + 1);

export const columnLabel = ({ letters }: Axes, column: number): string =>
  letters === 'columns' ? letterAt(column) : String(column + 1);

export function cellName(axes: Axes, cell: Cell): string {
  const row = rowLabel(axes, rowOf(axes.size, cell));
  const column = columnLabel(axes, columnOf(axes.size, cell));
  return axes.letters === 'rows' ? row + column : column + row;
}

/** Folds case, full-width characters and the separators people put inside a coordinate. */
const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s,\p{Dash}]+/gu, ' ')
    .trim();

export function parseCell({ size, letters }: Axes, text: string): Result<Cell> {
  const tidied = tidy(text).replace(/^(\d+) ?([A-Z])$/, '$2$1');
  const [, letter, digits] = /^([A-Z]) ?(\d+)$/.exec(tidied) ?? [];
  if (!letter || !digits) return refuse('bad-coordinate');

  const lettered = letter.charCodeAt(0) - CODE_OF_A;
  const numbered = Number(digits) - 1;
  if (lettered >= size || numbered < 0 || numbered >= size)
    return refuse('typed-off-board', {
      typed: letter + digits,
      lastLetter: letterAt(size - 1),
      size,
    });
  return ok(letters === 'rows' ? lettered * size + numbered : numbered * size + lettered);
}

/** Reads a list such as "A1 B2, c3". One bad entry refuses them all, and is named. */
export function parseCells(axes: Axes, text: string): Result<Cell[]> {
  // A whole coordinate in either order, or else a word that is none.
  const entry = /[A-Z] ?\d+(?= |$|[A-Z]\d)|\d+ ?[A-Z](?= |$)|\S+/g;
  const cells: Cell[] = [];
  for (const [typed] of tidy(text.replace(/[;；、]/g, ' ')).matchAll(entry)) {
    const cell = parseCell(axes, typed);
    if (cell.ok) cells.push(cell.value);
    else if (cell.code === 'typed-off-board') return cell;
    else return refuse('bad-coordinate-in-list', { typed });
  }
  return ok(cells);
}

const DIRECTION_WORDS = new Map<string, Direction>([
  ['ACROSS', 'across'],
  ['H', 'across'],
  ['DOWN', 'down'],
  ['V', 'down'],
]);

/** Reads a ship's top or left cell and its direction, which a one-cell ship may leave out. */
export function parsePlacement(axes: Axes, text: string, length: number): Result<Placement> {
  const [, coordinate = text, word] =
    /^([A-Z] ?\d+|\d+ ?[A-Z](?= |[HV]$|$)) ?([A-Z]+)?$/.exec(tidy(text)) ?? [];
  const cell = parseCell(axes, coordinate);
  if (!cell.ok) return cell.code === 'bad-coordinate' && length > 1 ? refuse('bad-position') : cell;

  const direction = DIRECTION_WORDS.get(word ?? (length === 1 ? 'ACROSS' : ''));
  if (direction) return ok({ cell: cell.value, direction });
  return refuse('bad-direction', { cell: cellName(axes, cell.value) });
}

/** A ship's place, as values for a message. */
export const positionOf = (
  axes: Axes,
  { cell, direction }: Placement,
  length: number,
): { cell: string; direction: Direction | 'none' } => ({
  cell: cellName(axes, cell),
  direction: length === 1 ? 'none' : direction,
});
