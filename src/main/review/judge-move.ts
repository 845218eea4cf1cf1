import { judge } from '../../core/coach/reasons/find-reason';
import type { ExplainedAssessment } from '../../core/coach/lesson';
import { learnedOdds } from '../../core/learning/learned-odds';
import type { Cell } from '../../core/rules/grid';
import type { OddsArgs } from './reviewer';

/** Judges each cell of a move by the odds before it. Too slow for the main thread. */
export function judgeMove(move: readonly Cell[], ...knowledge: OddsArgs): ExplainedAssessment[] {
  const [rules, known] = knowledge;
  const odds = learnedOdds(...knowledge);
  return move.map((cell) => judge(rules, known, move, cell, odds));
}
