import { isBad, likeliestOf, type Assessment } from '../analysis/grading';
import type { Reason } from '../coach/reasons/schema';
import { reasonFor } from '../coach/reasons/find-reason';
import { stepsBetween, type Cell } from '../rules/grid';
import { openCells } from '../rules/shots';
import { assessAnswer, solutionsOf, type Drill } from './drill';

export interface Explanation {
  readonly cell: Cell;
  readonly assessment: Assessment;
  readonly solved: boolean;
  readonly solutions: readonly Cell[];
  /**
   * Why a wrong answer was wrong. For a right one, why it beats the likeliest wrong cell: of several,
   * the nearest. A mistake that is put right needs none.
   */
  readonly reason: Reason | null;
}

export function explain(drill: Drill, cell: Cell): Explanation {
  const { rules, shots, odds, played } = drill;
  const assessment = assessAnswer(drill, cell);
  const solved = !isBad(assessment);
  const solutions = solutionsOf(drill);
  if (solved && played !== undefined) return { cell, assessment, solved, solutions, reason: null };
  const stepsTo = (other: Cell): number => stepsBetween(rules.size, cell, other);
  const wrongCells = openCells(rules, shots)
    .filter((each) => !solutions.includes(each))
    .sort((a, b) => stepsTo(a) - stepsTo(b));
  const wrong = solved ? likeliestOf(odds.chances, wrongCells) : cell;
  const compared = solved
    ? { ...assessAnswer(drill, wrong), rival: { cell, chance: assessment.chance } }
    : assessment;
  const reason = reasonFor(rules, shots, [wrong], wrong, odds, compared);
  return { cell, assessment, solved, solutions, reason };
}
