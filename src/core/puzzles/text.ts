// A puzzle as one line of text: the fleet, the rows' numbers, the columns' numbers and the grid.
import { ok, refuse, type Result } from '../result';
import { checkPuzzle, checkSize } from './check';
import { lineLabel } from './labels';
import { widthOf, type Given, type Puzzle } from './puzzle';

/** The largest puzzle, with spaces between all its cells, takes a quarter of this. */
const MAX_PUZZLE_TEXT = 3000;

const SYMBOLS: Readonly<Record<Given, string>> = {
  water: '~',
  boat: 'o',
  left: '<',
  right: '>',
  top: '^',
  bottom: 'v',
  middle: '#',
  ship: 'x',
};

const GIVENS = new Map<string, Given | null>([
  ['.', null],
  ...Object.entries(SYMBOLS).map(([given, symbol]) => [symbol, given as Given] as const),
]);

export function formatGrid(width: number, cells: Puzzle['givens']): string {
  const symbols = cells.map((given) => (given ? SYMBOLS[given] : '.'));
  return symbols
    .map((symbol, cell) => (cell > 0 && cell % width === 0 ? '/' : '') + symbol)
    .join('');
}

export function formatPuzzle(puzzle: Puzzle): string {
  const lists = [puzzle.fleet, puzzle.rows, puzzle.columns];
  const numbers = lists.map((list) => list.map((number) => number ?? '?').join(','));
  return [...numbers, formatGrid(widthOf(puzzle), puzzle.givens)].join(' ');
}

/** Undoes what keyboards and editors do: full-width forms, capitals, an ellipsis, quotes and invisible marks. */
const normalize = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Cf}\p{Quotation_Mark}`]/gu, '')
    .replaceAll('、', ',')
    .replaceAll('〜', '~')
    .replaceAll('。', '.')
    .trim();

const linesIn = (text: string): string[] => text.split(/[\r\n]+/).filter((line) => line.trim());

/** Three lists: each on a line of its own, or each held together by its commas. */
function readLists(text: string): (number | null)[][] | undefined {
  const byCommas = text
    .trim()
    .replace(/\s*,\s*/g, ',')
    .split(/\s+/);
  return [byCommas, linesIn(text)]
    .find((lists) => lists.length === 3)
    ?.map((list) => (list.match(/\d+|\?/g) ?? []).map((word) => (word === '?' ? null : +word)));
}

/** Rows end at slashes, or else at line breaks or spaces. Only a grid with no breaks is cut to fit. */
function readRows(text: string, width: number, height: number): string[] {
  const withoutSpaces = (row: string): string => row.replace(/\s/g, '');
  const cells = withoutSpaces(text);
  if (cells.includes('/')) return cells.split('/').filter(Boolean);
  const lines = linesIn(text).map(withoutSpaces);
  const words = text.split(/\s+/);
  const rows = lines.length === height || words.length === cells.length ? lines : words;
  if (rows.length > 1 || cells.length !== width * height) return rows;
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** Reads a puzzle with any spacing and line breaks. Its numbers may still not add up. */
export function readPuzzleDraft(typed: string): Result<Puzzle> {
  if (typed.length > MAX_PUZZLE_TEXT) return refuse('puzzle-too-long');
  const [, head = '', grid = ''] = /^([\d?,\s]*)(.*)$/s.exec(normalize(typed)) ?? [];
  const [first = ''] = grid;
  if (/,\s*\d/.test(grid)) return refuse('puzzle-not-a-number', { character: first });
  const stray = Array.from(grid).find((symbol) => !GIVENS.has(symbol) && !/[\s/]/.test(symbol));
  if (stray) return refuse('puzzle-stray-character', { character: stray });
  const [lengths, rows, columns] = readLists(head) ?? [];
  if (!lengths || !rows || !columns || !grid || rows.length === 1) return refuse('puzzle-parts');

  const fleet = lengths.map((length) => length ?? 0).sort((a, b) => b - a);
  const sized = checkSize({ fleet, rows, columns, givens: [] });
  if (!sized.ok) return sized;

  const lines = readRows(grid, columns.length, rows.length);
  if (lines.length !== rows.length)
    return refuse('puzzle-grid-rows', { found: lines.length, expected: rows.length });
  const uneven = lines.findIndex((line) => line.length !== columns.length);
  if (uneven >= 0) {
    const found = lines[uneven]!.length;
    const row = lineLabel({ axis: 'row', index: uneven });
    return refuse('puzzle-row-length', { row, found, expected: columns.length });
  }
  const givens = Array.from(lines.join(''), (symbol) => GIVENS.get(symbol) ?? null);
  return ok({ fleet, rows, columns, givens });
}

/** As `readPuzzleDraft`, for a puzzle that is ready to be solved. */
export function readPuzzle(typed: string): Result<Puzzle> {
  const draft = readPuzzleDraft(typed);
  return draft.ok ? checkPuzzle(draft.value) : draft;
}
