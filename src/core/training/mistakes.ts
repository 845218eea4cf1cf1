// Makes drills of the player's bad shots.
import { costOf, isBad, knownBefore, type Graded } from '../analysis/grading';
import { preciseOddsOf } from '../analysis/precise-odds';
import { isWeaponStep, struckIn, type Step } from '../coach/steps';
import { PLAYER, type FiredShot } from '../game/sides';
import type { Cell } from '../rules/grid';
import { isArmed, type Rules } from '../rules/rules';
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

/** A drill is one shot, so it must not ask for a cell that the rest of the salvo took. */
function hasClearAnswer(rules: Rules, shots: readonly FiredShot[], index: number): boolean {
  const drill = drillBefore(rules, shots, index);
  const taken = shots.filter(({ move }) => move === shots[index]!.move);
  const wasMissed = (cell: Cell): boolean => taken.every((each) => each.cell !== cell);
  return hasClearSolutions(drill) && solutionsOf(drill).every(wasMissed);
}

/**
 * The numbers of the player's costliest bad steps. Without weapons, they must have had a clear answer.
 * Steps with no hit between them face the same puzzle, and give one drill at most.
 */
export function pickMistakes(rules: Rules, steps: readonly (Step & Graded)[]): number[] {
  const shots = steps.flatMap((step) => (isWeaponStep(step) ? [] : [step]));
  const byPuzzle = new Map<number, number>();
  const costliestFirst = [...steps.entries()]
    .filter(([, step]) => step.by === PLAYER && isBad(step))
    .sort(([, a], [, b]) => costOf(b) - costOf(a));
  let tried = 0;
  for (const [index, step] of costliestFirst) {
    const earlier = steps.filter(({ by, move }) => by === PLAYER && move < step.move);
    const puzzle = earlier.flatMap(struckIn).filter(isHit).length;
    if (byPuzzle.has(puzzle)) continue;
    if (isArmed(rules) || hasClearAnswer(rules, shots, index)) byPuzzle.set(puzzle, index);
    if (byPuzzle.size === DRILLS_A_GAME || ++tried === MOST_TRIED) break;
  }
  return [...byPuzzle.values()];
}
