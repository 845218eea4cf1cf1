import { accuracyOf, costOf, gradeOf, isOfAttack, type Graded } from '../analysis/grading';
import { isAssisted, type Game } from '../game/game';
import { COMPUTER, firedBy, PLAYER } from '../game/sides';
import { turnsOf } from '../game/turns';
import { rulesOfSea } from '../rules/rules';
import { shipsAfloat } from '../rules/shots';
import type { Mark, Skill, Stars } from './mission';

function meetsMark({ setup, shots }: Game, mark: Mark): boolean {
  switch (mark.kind) {
    case 'turns':
      return turnsOf({ rules: setup.rules, shots }, PLAYER) <= mark.turns;
    case 'afloat':
      return (
        shipsAfloat(rulesOfSea(setup.rules, PLAYER), firedBy(shots, COMPUTER)).length >= mark.ships
      );
  }
}

/** It could not hit, and another could have. A salvo may have more shots than there are cells worth one. */
const isWasted = (graded: Graded): boolean =>
  (isOfAttack(graded) ? graded.chosen.expected : graded.chance) === 0 && costOf(graded) > 0;

function showsSkill(assessments: readonly Graded[], skill: Skill): boolean {
  switch (skill.kind) {
    case 'no-wasted-shot':
      return !assessments.some(isWasted);
    case 'no-blunder':
      return assessments.every((graded) => gradeOf(graded) !== 'blunder');
    case 'aim':
      // In whole percent, as the player is shown it.
      return Math.round(100 * (accuracyOf(assessments) ?? 1)) >= Math.round(100 * skill.least);
  }
}

/**
 * A failed try earns no star, and a hint costs the one for skill. `assessments` are the review's, of
 * the player's steps alone. Until they are known, that star is not given.
 */
export function starsOf(game: Game, assessments?: readonly Graded[]): Stars {
  const { mission } = game.setup;
  if (!mission || game.outcome?.winner !== PLAYER) return [false, false, false];
  const skilled =
    assessments !== undefined && !isAssisted(game) && showsSkill(assessments, mission.skill);
  return [true, meetsMark(game, mission.mark), skilled];
}
