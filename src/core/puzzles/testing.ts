// A slow and plain second opinion on puzzles, which shares no method with the solver.
import type { Random } from '../random';
import type { Mark } from './marks';
import type { Given, Line, Piece, Place, Puzzle, Solution } from './puzzle';

const range = (length: number) => Array.from({ length }, (_, index) => index);
export const cellsOf = (puzzle: Puzzle) => range(puzzle.givens.length);
export const at = ({ columns }: Puzzle, cell: number) => ({
  row: Math.floor(cell / columns.length),
  column: cell % columns.length,
});
export const lineCells = (puzzle: Puzzle, { axis, index }: Line) =>
  cellsOf(puzzle).filter((cell) => at(puzzle, cell)[axis] === index);
export const numberAt = (puzzle: Puzzle, { axis, index }: Line) =>
  puzzle[`${axis}s`][index] ?? null;
const apart = (puzzle: Puzzle, a: number, b: number) =>
  (['row', 'column'] as const).map((axis) => Math.abs(at(puzzle, a)[axis] - at(puzzle, b)[axis]));
export const isDiagonal = (puzzle: Puzzle, a: number, b: number) =>
  String(apart(puzzle, a, b)) === '1,1';
export const isBeside = (puzzle: Puzzle, a: number, b: number) =>
  String(apart(puzzle, a, b).sort()) === '0,1';
export const same = (a: readonly unknown[], b: readonly unknown[]) =>
  String(a.map((it) => `(${String(it)})`).sort()) ===
  String(b.map((it) => `(${String(it)})`).sort());

export interface Stretch {
  cells: number[];
  pieces: Piece[];
  round: number[];
  line: Line;
}

const known = new WeakMap<object, Stretch[]>();

/** Every straight stretch of up to seven cells. */
export function stretchesOf(puzzle: Puzzle): Stretch[] {
  const stretches = known.get(puzzle.rows) ?? [];
  if (stretches.length > 0) return stretches;
  known.set(puzzle.rows, stretches);
  for (const axis of ['row', 'column'] as const)
    for (const index of range(puzzle[`${axis}s`].length)) {
      const along = lineCells(puzzle, { axis, index });
      for (let length = axis === 'row' ? 1 : 2; length <= 7; length++)
        for (let start = 0; start + length <= along.length; start++) {
          const cells = along.slice(start, start + length);
          const [first, last]: Piece[] = axis === 'row' ? ['left', 'right'] : ['top', 'bottom'];
          const pieces = cells.map((_, step): Piece =>
            length === 1 ? 'boat' : step === 0 ? first! : step === length - 1 ? last! : 'middle',
          );
          const round = cellsOf(puzzle).filter(
            (cell) =>
              !cells.includes(cell) &&
              cells.some((it) => Math.max(...apart(puzzle, it, cell)) === 1),
          );
          stretches.push({ cells, pieces, round, line: { axis, index } });
        }
    }
  return stretches;
}

export const stretchAt = (puzzle: Puzzle, place: Place) =>
  stretchesOf(puzzle).find(({ cells }) => String(cells) === String(place))!;

export const suitsGivens = (puzzle: Puzzle, { cells, pieces }: Stretch) =>
  cells.every((cell, step) => [null, 'ship', pieces[step]].includes(puzzle.givens[cell]));

function gridOf(puzzle: Puzzle, ships: readonly Stretch[]): Solution {
  const grid = cellsOf(puzzle).map((): Piece => 'water');
  for (const { cells, pieces } of ships)
    cells.forEach((cell, step) => (grid[cell] = pieces[step]!));
  return grid;
}

const countsOf = (puzzle: Puzzle, grid: Solution, axis: Line['axis']) =>
  puzzle[`${axis}s`].map(
    (_, index) =>
      lineCells(puzzle, { axis, index }).filter((cell) => grid[cell] !== 'water').length,
  );

export const keepsApart = (ships: readonly Stretch[], next: Stretch) =>
  ships.every(({ cells, round }) =>
    next.cells.every((it) => !cells.includes(it) && !round.includes(it)),
  );

/** Every solution, by trying every layout. Only for small grids. */
export function bruteForce(puzzle: Puzzle): Solution[] {
  const stretches = stretchesOf(puzzle).filter((stretch) => suitsGivens(puzzle, stretch));
  const found: Solution[] = [];
  const room = { row: [...puzzle.rows], column: [...puzzle.columns] };
  const take = (stretch: Stretch, change: number) => {
    for (const cell of stretch.cells)
      for (const axis of ['row', 'column'] as const)
        if (room[axis][at(puzzle, cell)[axis]] !== null)
          room[axis][at(puzzle, cell)[axis]]! -= change;
  };
  (function place(ships: Stretch[], from: number): void {
    const numbers = [...room.row, ...room.column];
    if (numbers.some((left) => left !== null && left < 0)) return;
    const length = puzzle.fleet[ships.length];
    if (!length) {
      const grid = gridOf(puzzle, ships);
      const covered = puzzle.givens.every(
        (it, cell) => !it || it === 'water' || grid[cell] !== 'water',
      );
      if (covered && numbers.every((left) => !left)) found.push(grid);
      return;
    }
    stretches.forEach((stretch, index) => {
      if (index < from || stretch.cells.length !== length || !keepsApart(ships, stretch)) return;
      take(stretch, 1);
      place([...ships, stretch], puzzle.fleet[ships.length + 1] === length ? index + 1 : 0);
      take(stretch, -1);
    });
  })([], 0);
  return found;
}

/** A hidden fleet with all its numbers and no given cell. The fleet must fit easily. */
export function randomSea(
  random: Random,
  width: number,
  height: number,
  fleet: readonly number[],
): { puzzle: Puzzle; solution: Solution } {
  const blank = {
    fleet,
    rows: range(height),
    columns: range(width),
    givens: range(width * height).map(() => null),
  };
  for (;;) {
    const ships: Stretch[] = [];
    for (const length of fleet) {
      const free = stretchesOf(blank).filter(
        (it) => it.cells.length === length && keepsApart(ships, it),
      );
      if (free.length > 0) ships.push(random.pick(free));
    }
    if (ships.length < fleet.length) continue;
    const solution = gridOf(blank, ships);
    const [rows, columns] = [countsOf(blank, solution, 'row'), countsOf(blank, solution, 'column')];
    known.set(rows, stretchesOf(blank));
    return { puzzle: { ...blank, rows, columns }, solution };
  }
}

/** Small, of any shape, and sometimes with numbers left out, shapeless ship cells or a false given. */
export function oddPuzzle(random: Random): Puzzle {
  const fleet = random.pick([
    [3, 2, 2, 1, 1],
    [3, 3, 2, 1],
    [4, 2, 2],
    [2, 2, 2, 1, 1],
    [3, 1, 1, 1],
  ]);
  const { puzzle, solution } = randomSea(random, 5 + random.below(3), 5 + random.below(2), fleet);
  const givens: (Given | null)[] = [...puzzle.givens];
  for (const cell of random.shuffled(cellsOf(puzzle)).slice(0, random.below(5)))
    givens[cell] = solution[cell] !== 'water' && random.below(3) === 0 ? 'ship' : solution[cell]!;
  if (random.below(8) === 0) givens[random.below(givens.length)] = random.pick(solution);
  const hides = random.below(3) === 0;
  const hidden = (numbers: Puzzle['rows']) =>
    numbers.map((it) => (hides && random.below(4) === 0 ? null : it));
  return { fleet, rows: hidden(puzzle.rows), columns: hidden(puzzle.columns), givens };
}

export const marksOf = (solution: Solution): Mark[] =>
  solution.map((piece) => (piece === 'water' ? 'water' : 'ship'));

/** It has one solution, which no single supposition leads to. */
export const BEYOND_TECHNIQUES =
  '5,4,4,3,3,3,2,2,2,2,1,1,1,1,1 5,1,2,4,1,5,1,5,0,6,0,5 1,2,4,1,4,5,2,2,5,2,1,6 .....>....../...........~/....~......./..v..>~...../............/<......~..../............/............/............/.....#...o../............/.~...~..~~..';
