// What a drill is, which shots solve it, and which positions make a fair one.
import { assess, gradeOf, isBad, type Assessment } from '../analysis/grading';
import type { PreciseOdds } from '../analysis/precise-odds';
import type { Cell } from '../rules/grid';
import type { Rules } from '../rules/rules';
import { openCells, type Shot } from '../rules/shots';

export interface Drill {
  readonly rules: Rules;
  readonly shots: readonly Shot[];
  readonly odds: PreciseOdds;
  /** Where the player fired, if this position is from one of their games. */
  readonly played?: Cell;
}

const MOST_SOLUTIONS = 4;
/** No wrong cell has more than this share of any solution's chance. */
const CLEAR_GAP = 0.8;

export const assessAnswer = ({ rules, shots, odds }: Drill, cell: Cell): Assessment =>
  assess(odds, openCells(rules, shots), [cell], cell);

function assessAll({ rules, shots, odds }: Drill): (Assessment & { cell: Cell })[] {
  const open = openCells(rules, shots);
  return open.map((cell) => ({ cell, ...assess(odds, open, [cell], cell) }));
}

/** Every cell that a review would grade Best or Good, likeliest first. */
export const solutionsOf = (drill: Drill): Cell[] =>
  assessAll(drill)
    .filter((answer) => !isBad(answer))
    .sort((a, b) => b.chance - a.chance)
    .map(({ cell }) => cell);

/** The solutions are few, are outnumbered by the wrong cells, and stand well above them all. */
export function hasClearSolutions(drill: Drill): boolean {
  const answers = assessAll(drill);
  const wrong = answers.filter(isBad).map(({ chance }) => chance);
  const right = answers.filter((answer) => !isBad(answer)).map(({ chance }) => chance);
  return (
    right.length <= MOST_SOLUTIONS &&
    right.length < wrong.length &&
    Math.max(...wrong) + drill.odds.margin <= CLEAR_GAP * Math.min(...right)
  );
}

/** Clear, and with no solution that is merely Good. */
export const hasOnlyBestSolutions = (drill: Drill): boolean =>
  hasClearSolutions(drill) && assessAll(drill).every((answer) => gradeOf(answer) !== 'good');
