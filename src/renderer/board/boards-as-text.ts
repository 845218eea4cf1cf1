import { columnLabel, rowLabel } from '../../core/rules/coordinates';
import type { Picture } from './picture';

const COLUMN_WIDTH = 3;
const GUTTER = 4;

function boardLines(title: string, { rules, squares }: Picture): string[] {
  const indexes = Array.from({ length: rules.size }, (_, index) => index);
  const line = (label: string, marks: readonly string[]): string =>
    label.padStart(2) + marks.map((mark) => mark.padStart(COLUMN_WIDTH)).join('');
  const letters = squares.map(({ letter }) => letter);
  const header = line(
    '',
    indexes.map((column) => columnLabel(rules, column)),
  );
  const rows = indexes.map((row) =>
    line(rowLabel(rules, row), letters.slice(row * rules.size, (row + 1) * rules.size)),
  );
  return [title, header, ...rows];
}

/** Two boards side by side in letter marks, for a fixed-width font. */
export function boardsAsText(left: [string, Picture], right: [string, Picture]): string {
  const leftLines = boardLines(...left);
  const width = Math.max(...leftLines.map(({ length }) => length)) + GUTTER;
  return boardLines(...right)
    .map((line, index) => `${(leftLines[index] ?? '').padEnd(width)}${line}\n`)
    .join('');
}
