import { columnOf, rowOf, type Cell } from '../../core/rules/grid';

/** An SVG path along the outer sides of some cells, where a cell is one unit wide. */
export const outlinePath = (size: number, cells: readonly Cell[]): string =>
  cells
    .flatMap((cell) => {
      const [x, y] = [columnOf(size, cell), rowOf(size, cell)];
      const isOuter = (down: number, right: number): boolean =>
        x + right < 0 || x + right >= size || !cells.includes(cell + down * size + right);
      return [
        isOuter(-1, 0) ? `M${x} ${y}h1` : '',
        isOuter(1, 0) ? `M${x} ${y + 1}h1` : '',
        isOuter(0, -1) ? `M${x} ${y}v1` : '',
        isOuter(0, 1) ? `M${x + 1} ${y}v1` : '',
      ];
    })
    .join('');

/** An SVG path that fills those cells. */
export const fillPath = (size: number, cells: readonly Cell[]): string =>
  cells.map((cell) => `M${columnOf(size, cell)} ${rowOf(size, cell)}h1v1h-1z`).join('');
