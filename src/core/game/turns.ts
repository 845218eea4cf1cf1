// A turn is all that a side fires before the other may: a shot, a salvo or a weapon, or with another
// shot after a hit, every shot up to a miss. Sonar is no turn.
import { firesAgainAfterHit, type Rules } from '../rules/rules';
import { isHit } from '../rules/shots';
import { COMPUTER, firedBy, PLAYER, type FiredShot, type Side } from './sides';

export interface Played {
  readonly rules: Rules;
  readonly shots: readonly FiredShot[];
}

function turnsEnded({ rules, shots }: Played, side: Side): number {
  const endings = firedBy(shots, side).filter((shot) => !firesAgainAfterHit(rules) || !isHit(shot));
  return new Set(endings.map(({ move }) => move)).size;
}

/** The turns in which a side has fired. */
export function turnsOf(played: Played, side: Side): number {
  const last = firedBy(played.shots, side).at(-1);
  const isUnderWay = last !== undefined && firesAgainAfterHit(played.rules) && isHit(last);
  return turnsEnded(played, side) + Number(isUnderWay);
}

/** The player's turns left to sink in, or the enemy's left to survive, with any that is under way. */
export function turnsLeft(played: Played): number | null {
  const { objective } = played.rules;
  if (objective?.kind === 'survive') return objective.turns - turnsEnded(played, COMPUTER);
  return objective?.within === undefined ? null : objective.within - turnsEnded(played, PLAYER);
}
