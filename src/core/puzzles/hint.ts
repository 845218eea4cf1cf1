import { sumOf } from '../sums';
import type { Marks } from './marks';
import { PUZZLE_GRADES, type Puzzle, type Solution } from './puzzle';
import { Grid } from './solver/grid';
import { reapply, withoutNeedless } from './solver/propagate';
import { reason, type Move } from './solver/reason';
import { Recorder } from './solver/recorder';
import { failing, refute, suppose, wrongCells, type Guess } from './solver/suppose';
import { GRADE_OF, type PuzzleHint, type Step } from './steps';

const decidesCells = ({ ship, water }: Step): boolean => ship.length + water.length > 0;

const pagesOf = (steps: readonly Step[]): number =>
  sumOf(steps, (step) => 1 + ('chain' in step ? step.chain.length : 0));

/** How much there is to follow. A harder step counts for more. */
function effortOf(grid: Grid, guess: Guess): number {
  const chain = refute(grid, guess, true)?.chain;
  if (!chain) return Infinity;
  return sumOf(chain, (step) => 2 + PUZZLE_GRADES.indexOf(GRADE_OF[step.technique]));
}

function plainestFirst(grid: Grid, guesses: Guess[]): Guess[] {
  const efforts = new Map(guesses.map((guess) => [guess, effortOf(grid, guess)]));
  return guesses.toSorted((a, b) => efforts.get(a)! - efforts.get(b)!);
}

/** The fewest steps found that decide a cell, or none. */
function stepsFrom(puzzle: Puzzle, marks: Marks, solution: Solution): Step[] {
  const grid = new Grid(puzzle, marks);
  const restore = grid.save();
  const moves: Move[] = [];
  const watcher = new Recorder(grid);
  reason(grid, solution, {
    order: (guesses) => plainestFirst(grid, guesses),
    onMove(move, why) {
      moves.push(move);
      return decidesCells(watcher.step(why));
    },
  });
  if (marks.every((mark, cell) => mark === grid.markAt(cell))) return [];

  function replay(some: readonly Move[], shorten: boolean): Step[] {
    restore();
    const recorder = new Recorder(grid);
    return some.flatMap((move) => {
      const why = 'rule' in move ? reapply(grid, move) : suppose(grid, move, shorten);
      return why ? [recorder.step(why)] : [];
    });
  }
  const needed = withoutNeedless(moves, (fewer) => replay(fewer, false).some(decidesCells));
  const steps = replay(needed, true);
  if (steps.length < 3) return steps;

  // A short supposition is easier to follow than many places ruled out.
  restore();
  const guesses = failing(grid, wrongCells(grid, solution)).map(({ guess }) => guess);
  const direct = replay(plainestFirst(grid, guesses).slice(0, 1), true);
  return direct.length > 0 && pagesOf(direct) <= pagesOf(steps) + 1 ? direct : steps;
}

/** The next thing to see, from the player's own marks. Null once no cell is blank or wrong. */
export function hintFor(puzzle: Puzzle, marks: Marks, solution: Solution): PuzzleHint | null {
  const cells = marks.map((_, cell) => cell);
  const isShip = (cell: number): boolean => solution[cell] !== 'water';
  const wrong = cells.filter((cell) => marks[cell] && (marks[cell] === 'ship') !== isShip(cell));
  if (wrong.length > 0) return { kind: 'mistake', cells: wrong };

  const [first, ...rest] = stepsFrom(puzzle, marks, solution);
  if (first) return { kind: 'steps', steps: [first, ...rest] };
  const cell = cells.find((each) => !marks[each] && isShip(each));
  return cell === undefined ? null : { kind: 'reveal', cell };
}
