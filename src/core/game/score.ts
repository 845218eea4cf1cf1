import { isArmed } from '../rules/rules';
import { isHit } from '../rules/shots';
import { firedBy, rulesOfShooter, type FiredShot, type Side } from './sides';
import { turnsOf, type Played } from './turns';

export interface Score {
  readonly shots: number;
  readonly hits: number;
}

export function scoreOf(shots: readonly FiredShot[], side: Side): Score {
  const fired = firedBy(shots, side);
  return { shots: fired.length, hits: fired.filter(isHit).length };
}

/** How long a side has taken, which is its score: turns under rules with weapons, and otherwise shots. */
export const shotsOrTurnsOf = (played: Played, side: Side): number =>
  isArmed(rulesOfShooter(played.rules, side))
    ? turnsOf(played, side)
    : firedBy(played.shots, side).length;

/** The most hits by which `side` was ever behind, with both sides level on turns. */
export function worstDeficit(shots: readonly FiredShot[], side: Side): number {
  let [behind, worst] = [0, 0];
  for (const [index, shot] of shots.entries()) {
    if (isHit(shot)) behind += shot.by === side ? -1 : 1;
    const roundEnds = shot.by !== shots[0]?.by && shots[index + 1]?.by !== shot.by;
    if (roundEnds) worst = Math.max(worst, behind);
  }
  return worst;
}
