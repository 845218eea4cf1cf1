import { givenMarks } from './marks';
import { PUZZLE_GRADES, type Puzzle, type PuzzleGrade, type Solution } from './puzzle';
import { Grid } from './solver/grid';
import { reason } from './solver/reason';
import { Recorder } from './solver/recorder';
import { GRADE_OF, type Step } from './steps';

export interface Explanation {
  /** The hardest technique needed, or null if the techniques fall short. */
  readonly grade: PuzzleGrade | null;
  /** As far as they go. */
  readonly steps: readonly Step[];
}

/** For a puzzle whose only solution is `solution`. */
export function explain(puzzle: Puzzle, solution: Solution): Explanation {
  const grid = new Grid(puzzle, givenMarks(puzzle));
  const recorder = new Recorder(grid);
  const steps: Step[] = [];
  reason(grid, solution, { onMove: (_, why) => !steps.push(recorder.step(why)) });
  const used = new Set(steps.map(({ technique }) => GRADE_OF[technique]));
  const hardest = PUZZLE_GRADES.findLast((grade) => used.has(grade)) ?? 'easy';
  return { grade: grid.isFull ? hardest : null, steps };
}
