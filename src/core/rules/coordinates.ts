import { ok, refuse, type Result } from '../result';
import { columnOf, DIRECTIONS, rowOf, type Cell, type Direction, type Placement } from './grid';
import type { Rules } from './rules';

export type Axes = Pick<Rules, 'size' | 'letters'>;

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

/** For pasted text: the capitals that look like each label, and the kana that its key composes. */
const LOOKALIKES = {
  A: '\u0410\u0391あ',
  B: '\u0412\u0392',
  C: '\u0421',
  D: 'Đ',
  E: '\u0415\u0395え',
  H: '\u041d\u0397',
  I: '\u0406\u04c0\u0399い',
  J: '\u0408\u037f',
  K: '\u041a\u039a',
  M: '\u041c\u039c',
  N: '\u039dん',
  O: '\u041e\u039fお',
};

const asLabel = (letter: string): string =>
  Object.entries(LOOKALIKES).find(([, others]) => others.includes(letter))?.[0] ?? letter;

/** Unicode keeps every script's digits in unbroken runs from 0 to 9. */
function asDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Folds case, width, accents, script and the separators people put in and between coordinates. */
export const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/\p{Script=Latin}\p{M}*/gu, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/\p{L}/gu, asLabel)
    .replace(/\p{Nd}/gu, asDigit)
    .replaceAll('’', "'")
    .replace(/(?:[\s,;、ー\p{Dash}]|(?<!\d)[.。]|[.。](?!\d))+/gu, ' ')
    .trim();

export function parseCell({ size, letters }: Axes, text: string): Result<Cell> {
  const tidied = tidy(text).replace(/^(\d+) ?([A-Z])$/, '$2$1');
  const lastLetter = letterAt(size - 1);
  const foreign = /(?![A-Z])\p{L}/u.exec(tidied)?.[0];
  if (foreign) return refuse('other-alphabet', { letter: foreign, lastLetter });
  const [, letter, digits] = /^([A-Z]) ?(\d+)$/.exec(tidied) ?? [];
  if (!letter || !digits) return refuse('bad-coordinate');

  const lettered = letter.charCodeAt(0) - CODE_OF_A;
  const numbered = Number(digits) - 1;
  if (lettered >= size || numbered < 0 || numbered >= size)
    return refuse('typed-off-board', { typed: letter + digits, lastLetter, size });
  return ok(letters === 'rows' ? lettered * size + numbered : numbered * size + lettered);
}

/** Reads a list such as "A1 B2, c3". One bad entry refuses them all, and is named. */
export function parseCells(axes: Axes, text: string): Result<Cell[]> {
  // A whole coordinate in either order, or else a word that is none.
  const entry = /[A-Z] ?\d+(?= |$|[A-Z]\d)|\d+ ?[A-Z](?= |$)|\S+/g;
  const cells: Cell[] = [];
  for (const [typed] of tidy(text).matchAll(entry)) {
    const cell = parseCell(axes, typed);
    if (cell.ok) cells.push(cell.value);
    else if (cell.code !== 'bad-coordinate') return cell;
    else return refuse('bad-coordinate-in-list', { typed });
  }
  return ok(cells);
}

export type DirectionWords = Readonly<Record<Direction, readonly string[]>>;

/** Understood in every language, and before its own. */
const ENGLISH: DirectionWords = {
  across: ['across', 'horizontal', 'horizontally', 'right', 'h'],
  down: ['down', 'vertical', 'vertically', 'v'],
};

const directionOf = (word: string, words: DirectionWords): Direction | undefined =>
  DIRECTIONS.find((direction) => words[direction].some((it) => tidy(it) === tidy(word)));

export const directionNamed = (word: string, words: DirectionWords): Direction | undefined =>
  directionOf(word, ENGLISH) ?? directionOf(word, words);

const CELL_THEN_WORD =
  /^(?<cell>[A-Z] ?\d+|\d+ ?[A-Z](?= |[HV]$|\P{ASCII}|$)) ?(?<word>\p{L}[\p{L} ']*)?$/u;
const WORD_THEN_CELL =
  /^(?<word>\p{L}[\p{L} ']*?)(?: |(?<=\P{ASCII}))(?<cell>[A-Z] ?\d+|\d+ ?[A-Z])$/u;

/** Reads a ship's top or left cell and its direction, in either order. A one-cell ship needs no direction. */
export function parsePlacement(
  axes: Axes,
  text: string,
  length: number,
  words = ENGLISH,
): Result<Placement> {
  const meaningOf = (word = ''): Direction | undefined => directionNamed(word, words);
  const readings = [CELL_THEN_WORD, WORD_THEN_CELL]
    .map((order) => order.exec(tidy(text))?.groups)
    .filter((parts) => parts !== undefined);
  const { cell: coordinate = text, word } =
    readings.find(({ word }) => meaningOf(word)) ?? readings[0] ?? {};
  const cell = parseCell(axes, coordinate);
  if (!cell.ok) return cell.code === 'bad-coordinate' && length > 1 ? refuse('bad-position') : cell;

  const direction = word === undefined && length === 1 ? 'across' : meaningOf(word);
  if (direction) return ok({ cell: cell.value, direction });
  return refuse('bad-direction', { cell: cellName(axes, cell.value) });
}

/** A cell in two parts, and a direction of up to four words. */
const LONGEST_PLACEMENT = 6;
const UNREAD = new Set(['bad-coordinate', 'bad-position']);

/**
 * Reads a position for each of the next ships, such as "A1 across C1 down". There may be fewer
 * positions than `lengths`. One bad entry refuses them all.
 */
export function parsePlacements(
  axes: Axes,
  text: string,
  lengths: readonly number[],
  words = ENGLISH,
): Result<Placement[]> {
  const parts = tidy(text).split(/ |(?<=[A-Z]\d+)(?=[A-Z]\d)/);
  const placements: Placement[] = [];
  do {
    const length = lengths[placements.length];
    if (length === undefined) return refuse('too-many-positions', { count: lengths.length });
    const readings = parts
      .slice(0, LONGEST_PLACEMENT)
      .map((_, last) => parsePlacement(axes, parts.slice(0, last + 1).join(' '), length, words));
    const longest = readings.findLastIndex((reading) => reading.ok);
    // Failing that, the refusal of the reading that got furthest says most.
    const reading =
      readings[longest] ??
      readings.findLast((it) => !it.ok && !UNREAD.has(it.code)) ??
      readings[0]!;
    if (!reading.ok) return reading;
    placements.push(reading.value);
    parts.splice(0, longest + 1);
  } while (parts.some((part) => /\d/.test(part)));
  return parts.length > 0 ? refuse('bad-position') : ok(placements);
}

/** A ship's place, as values for a message. */
export const placementValues = (
  axes: Axes,
  { cell, direction }: Placement,
  length: number,
): { cell: string; direction: Direction | 'none' } => ({
  cell: cellName(axes, cell),
  direction: length === 1 ? 'none' : direction,
});
