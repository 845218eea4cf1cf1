// The solver's bookkeeping: which ships are finished, and where each of the others still fits.
import type { Grid } from './grid';
import {
  beside,
  countBits,
  firstAcross,
  indexOf,
  isRow,
  LINE_COUNT,
  lowest,
  runThrough,
  span,
  widened,
} from './lines';

/** Takes each run with no open cell beside it off the ships left. */
function finishShips(grid: Grid, line: number): void {
  const { ship, open, finished, left } = grid;
  for (let rest = ship[line]! & ~finished[line]!; rest;) {
    const run = runThrough(rest, lowest(rest));
    rest &= ~run;
    const length = countBits(run);
    const alongside = ship[line - 1]! | ship[line + 1]!;
    if (beside(run) & open[line]! || run & alongside) continue;
    if (length === 1 && (!isRow(line) || run & (open[line - 1]! | open[line + 1]!))) continue;
    if (!left[length]) {
      grid.contradiction ??= { contradiction: 'surplus-ship', run: grid.cellsIn(line, run) };
      return;
    }
    // A ship that has been ruled out stays unfinished, and is then found to have no place.
    if (!(grid.starts[length * LINE_COUNT + line]! & run & -run)) continue;
    finished[line]! |= run;
    for (let cells = run; cells; cells &= cells - 1)
      finished[firstAcross(line) + lowest(cells)]! |= 1 << indexOf(line);
    if (--left[length] === 0) grid.starts.fill(0, length * LINE_COUNT, (length + 1) * LINE_COUNT);
    grid.changed = grid.lines;
  }
}

function narrowPlaces(grid: Grid, line: number): void {
  const { ship, open, starts } = grid;
  const ships = ship[line]!;
  const need = grid.need[line]!;
  const touched = widened(ship[line - 1]! | ship[line + 1]!);
  const free = (open[line]! | (ships & ~grid.finished[line]!)) & ~touched;
  let clear = free & ~(ships << 1);
  for (let length = 1; length <= grid.longest; length++) {
    clear &= free >> (length - 1);
    const before = starts[length * LINE_COUNT + line]!;
    if (!before) continue;
    let kept = before & clear & ~(ships >> length);
    if (length > need)
      for (let rest = kept; rest; rest &= rest - 1)
        if (countBits(span(lowest(rest), length) & ~ships) > need) kept &= ~(rest & -rest);
    if (kept === before) continue;
    starts[length * LINE_COUNT + line] = kept;
    grid.changed |= 1 << line;
  }
}

export function survey(grid: Grid): void {
  const { unsurveyed } = grid;
  if (!unsurveyed) return;
  grid.unsurveyed = 0;
  const lines = (unsurveyed | (unsurveyed << 1) | (unsurveyed >>> 1)) & grid.lines;
  for (let rest = lines; rest; rest &= rest - 1) finishShips(grid, lowest(rest));
  for (let rest = lines; rest; rest &= rest - 1) narrowPlaces(grid, lowest(rest));
}
