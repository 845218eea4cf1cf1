import { assess } from '../analysis/grading';
import type { Odds } from '../analysis/odds';
import type { Cell } from '../rules/grid';
import type { Rules } from '../rules/rules';
import { openCells, type Shot } from '../rules/shots';
import type { Explained } from './lesson';
import { reasonFor } from './reasons';

/** Assesses the shot at `cell`, one of a `move` made after `known`, and says why if it was bad. */
export function judge(
  rules: Rules,
  known: readonly Shot[],
  move: readonly Cell[],
  cell: Cell,
  odds: Odds & { readonly margin?: number; readonly learned?: boolean },
): Explained {
  const assessment = assess(odds, openCells(rules, known), move, cell);
  const reason = reasonFor(rules, known, move, cell, odds, assessment);
  return reason ? { ...assessment, reason } : assessment;
}
