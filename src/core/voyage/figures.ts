// The figures of a try that its stars are judged by.
import { accuracyOf, costOf, gradeOf, isOfAttack, type Graded } from '../analysis/grading';
import { COMPUTER, firedBy, PLAYER } from '../game/sides';
import { turnsOf, type Played } from '../game/turns';
import { rulesOfSea } from '../rules/rules';
import { shipsAfloat } from '../rules/shots';
import type { Mark, Skill } from './mission';

/** The turns taken, or the ships afloat. */
export const markFigure = (played: Played, { kind }: Mark): number =>
  kind === 'turns'
    ? turnsOf(played, PLAYER)
    : shipsAfloat(rulesOfSea(played.rules, PLAYER), firedBy(played.shots, COMPUTER)).length;

export function meetsMark(played: Played, mark: Mark): boolean {
  const figure = markFigure(played, mark);
  return mark.kind === 'turns' ? figure <= mark.turns : figure >= mark.ships;
}

/** It could not hit, and another could have. A salvo may have more shots than there are cells worth one. */
const isWasted = (graded: Graded): boolean =>
  (isOfAttack(graded) ? graded.chosen.expected : graded.chance) === 0 && costOf(graded) > 0;

/** The shots wasted, the blunders made, or the Aim. */
export function skillFigure(assessments: readonly Graded[], { kind }: Skill): number {
  switch (kind) {
    case 'no-wasted-shot':
      return assessments.filter(isWasted).length;
    case 'no-blunder':
      return assessments.filter((graded) => gradeOf(graded) === 'blunder').length;
    case 'aim':
      return accuracyOf(assessments) ?? 1;
  }
}

export function showsSkill(assessments: readonly Graded[], skill: Skill): boolean {
  const figure = skillFigure(assessments, skill);
  // Aim is compared in whole percent, as the player is shown it.
  return skill.kind === 'aim'
    ? Math.round(100 * figure) >= Math.round(100 * skill.least)
    : figure === 0;
}
