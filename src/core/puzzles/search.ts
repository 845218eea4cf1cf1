// Counts a puzzle's solutions by backtracking, which explains nothing and always gets to the end.
import { productOf } from '../sums';
import { givenMarks } from './marks';
import { piecesOf, type Puzzle, type Solution } from './puzzle';
import { Grid, lineOf, maskOf, type Slot } from './solver/grid';
import { countBits, firstAcross, positionsIn, ROWS } from './solver/lines';
import { propagate, RULES } from './solver/propagate';

/** About three open cells are water for each that is a ship. */
const USUAL_ODDS = 3;

const PLACES_PER_REPORT = 5000;

/** Sets of places, of which one at least must hold a ship. The cheaper to find come first. */
function* choicesIn(grid: Grid): Generator<Slot[]> {
  yield grid.slotsOf(grid.left.findLastIndex((count) => count > 0));
  for (const row of positionsIn(grid.lines & ROWS))
    for (const cell of grid.cellsIn(row, grid.ship[row]! & ~grid.finished[row]!))
      yield grid.slotsThrough(cell);
  for (const line of positionsIn(grid.numbered)) {
    const spare = countBits(grid.open[line]!) - grid.need[line]!;
    if (grid.need[line] === 0 || spare > 3) continue;
    const cells = grid.cellsIn(line, grid.open[line]!).slice(0, spare + 1);
    yield [...new Set(cells.flatMap((cell) => grid.slotsThrough(cell)))];
  }
}

/** Looking for a smaller choice than this costs more than it saves. */
const FEW_ENOUGH = 12;

function fewestChoices(grid: Grid): Slot[] {
  let fewest: Slot[] | undefined;
  for (const slots of choicesIn(grid)) {
    if (!fewest || slots.length < fewest.length) fewest = slots;
    if (fewest.length <= FEW_ENOUGH) break;
  }
  return fewest!;
}

/** A guess at which place holds a ship, from how full the lines through its open cells must be. */
function likeliest(grid: Grid, slots: readonly Slot[]): Slot {
  const oddsIn = (line: number): number => {
    const need = grid.need[line]!;
    return (grid.numbered >> line) & 1 ? need / (countBits(grid.open[line]!) - need) : 1;
  };
  const odds = slots.map((slot) => {
    const line = lineOf(slot);
    const open = positionsIn(maskOf(slot) & grid.open[line]!);
    return productOf(
      open,
      (position) => USUAL_ODDS * oddsIn(line) * oddsIn(firstAcross(line) + position),
    );
  });
  return slots[odds.indexOf(Math.max(...odds))]!;
}

/** No more than two. `onProgress` hears now and then what share of the search is done. */
export function findSolutions(puzzle: Puzzle, onProgress?: (share: number) => void): Solution[] {
  const grid = new Grid(puzzle, givenMarks(puzzle));
  const found: Solution[] = [];
  let tried = 0;

  function search(done: number, share: number): void {
    while (found.length < 2) {
      propagate(grid, RULES.hard);
      if (grid.contradiction) return;
      if (grid.isFull)
        return void found.push(piecesOf(puzzle, (cell) => grid.markAt(cell) === 'ship'));
      if (++tried % PLACES_PER_REPORT === 0) onProgress?.(done);
      const choices = fewestChoices(grid);
      const part = share / choices.length;
      const restore = grid.save();
      const slot = likeliest(grid, choices);
      grid.place(slot);
      search(done, part);
      restore();
      grid.ruleOut(slot);
      done += part;
      share -= part;
    }
  }

  search(0, 1);
  return found;
}
