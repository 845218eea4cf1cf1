import { judge } from '../../core/coach/reasons/find-reason';
import { judgeAttack } from '../../core/coach/reasons/judge-attack';
import type { ExplainedAssessment, ExplainedAttack } from '../../core/coach/lesson';
import type { Habits } from '../../core/game/habits';
import type { Knowledge } from '../../core/game/view';
import type { Cell } from '../../core/rules/grid';
import type { Attack } from '../../core/rules/weapons';
import { oddsKnowing } from '../../core/voyage/habit-odds';
import type { OddsArgs } from './reviewer';

/** Judges each cell of a move by the odds before it. Too slow for the main thread. */
export function judgeMove(move: readonly Cell[], ...knowledge: OddsArgs): ExplainedAssessment[] {
  const [rules, known] = knowledge;
  const odds = oddsKnowing(...knowledge);
  return move.map((cell) => judge(rules, known, move, cell, odds));
}

export const judgeArmedMove = (attack: Attack, known: Knowledge, habits: Habits): ExplainedAttack =>
  judgeAttack(
    known,
    oddsKnowing(known.rules, known.observations, habits, known.enemyHabit),
    attack,
  );
