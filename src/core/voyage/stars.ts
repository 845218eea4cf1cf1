import type { Graded } from '../analysis/grading';
import { isAssisted, type Game } from '../game/game';
import { PLAYER } from '../game/sides';
import { meetsMark, showsSkill } from './figures';
import type { Stars } from './mission';

/**
 * A failed try earns no star, and a hint costs the one for skill. `assessments` are the review's, of
 * the player's steps alone. Until they are known, that star is not given.
 */
export function starsOf(game: Game, assessments?: readonly Graded[]): Stars {
  const { mission } = game.setup;
  if (!mission || game.outcome?.winner !== PLAYER) return [false, false, false];
  const skilled =
    assessments !== undefined && !isAssisted(game) && showsSkill(assessments, mission.skill);
  return [true, meetsMark({ rules: game.setup.rules, shots: game.shots }, mission.mark), skilled];
}
