// Makes drills of the player's bad shots.
import { costOf, isBad, isOfAttack, knownBefore, type Graded } from '../analysis/grading';
import { preciseOddsOf } from '../analysis/precise-odds';
import { isWeaponStep, type Step } from '../coach/steps';
import { PLAYER, type FiredShot } from '../game/sides';
import type { Cell } from '../rules/grid';
import type { Rules } from '../rules/rules';
import { bareShot, isHit } from '../rules/shots';
import { hasClearSolutions, solutionsOf, type Drill } from './drill';
import { reoriented } from './symmetry';

const DRILLS_A_GAME = 3;
/** Each takes a count of the odds. */
const MOST_TRIED = 12;

/** The position before shot number `index` of a game, as its shooter knew it. */
function drillBefore(rules: Rules, shots: readonly FiredShot[], index: number): Drill {
  const shot = shots[index]!;
  const known = knownBefore(shots, shot).map(bareShot);
  const { chances, exact, margin } = preciseOddsOf(rules, known);
  return { rules, shots: known, odds: { chances, exact, margin }, played: shot.cell };
}

/** A mistake as it is shown after `round` earlier answers. Each starts from a turn of its own. */
export const mistakeDrill = (
  rules: Rules,
  shots: readonly FiredShot[],
  index: number,
  round: number,
): Drill => reoriented(drillBefore(rules, shots, index), index + round);

/**
 * The numbers of the player's costliest bad shots that had a clear answer. Shots with no hit between
 * them face the same puzzle, and give one drill at most.
 */
export function pickMistakes(rules: Rules, steps: readonly (Step & Graded)[]): number[] {
  const shots = steps.flatMap((step) => (isWeaponStep(step) || isOfAttack(step) ? [] : [step]));
  const byPuzzle = new Map<number, number>();
  const costliestFirst = [...shots.entries()]
    .filter(([, shot]) => shot.by === PLAYER && isBad(shot))
    .sort(([, a], [, b]) => costOf(b) - costOf(a));
  let tried = 0;
  for (const [index, shot] of costliestFirst) {
    const puzzle = knownBefore(shots, shot).filter(isHit).length;
    if (byPuzzle.has(puzzle)) continue;
    const drill = drillBefore(rules, shots, index);
    // A drill is one shot, so it must not ask for a cell that the rest of the salvo took.
    const taken = shots.filter(({ move }) => move === shot.move);
    const wasMissed = (cell: Cell): boolean => taken.every((each) => each.cell !== cell);
    if (hasClearSolutions(drill) && solutionsOf(drill).every(wasMissed))
      byPuzzle.set(puzzle, index);
    if (byPuzzle.size === DRILLS_A_GAME || ++tried === MOST_TRIED) break;
  }
  return [...byPuzzle.values()];
}
