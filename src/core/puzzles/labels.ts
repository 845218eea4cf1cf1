// Letters name the rows and numbers the columns, as in Classic.
import { cellName, columnLabel, rowLabel } from '../rules/coordinates';
import type { Cell } from '../rules/grid';
import { PUZZLE_LIMITS, widthOf, type Line, type Puzzle } from './puzzle';

export const lineLabel = ({ axis, index }: Line): string =>
  (axis === 'row' ? rowLabel : columnLabel)(
    { size: PUZZLE_LIMITS.maxSide, letters: 'rows' },
    index,
  );

export const cellLabel = (puzzle: Puzzle, cell: Cell): string =>
  cellName({ size: widthOf(puzzle), letters: 'rows' }, cell);
