// One side's attack on a fleet that does not fire back.
import { cellsCovered } from '../game/arsenal';
import type { Expectation } from '../game/habits';
import { answerAttack } from '../game/referee';
import type { Knowledge } from '../game/view';
import type { Layout } from '../rules/placement';
import { isArmed, ownFleet, type Rules } from '../rules/rules';
import { isShot, shipsToSink, shotsDue, type Observation, type Shot } from '../rules/shots';
import {
  OPENING_POINTS,
  POINTS_PER_SHOT,
  usesWeapon,
  WEAPONS,
  type Attack,
} from '../rules/weapons';
import { chooseMove } from './choose';

export interface TrialMove {
  readonly attack: Attack;
  readonly answers: readonly Observation[];
}

/** A shot, with the number of the move that fired it. */
export type TrialShot = Shot & { readonly move: number };

/** Every move that `choose` makes to sink a fleet. It trusts them to be legal. */
export function runTrial(
  rules: Rules,
  layout: Layout,
  choose: (knowledge: Knowledge, moves: readonly TrialMove[]) => Attack,
): TrialMove[] {
  const moves: TrialMove[] = [];
  const damage = ownFleet(rules).map(() => 0);
  let observations: readonly Observation[] = [];
  let points = OPENING_POINTS;
  while (shipsToSink(rules, observations).length > 0) {
    const due = shotsDue(rules, observations, []);
    const arsenal = isArmed(rules) && { arsenal: { points, damage } };
    const attack = choose({ rules, observations, due, ...arsenal }, moves);
    const aimed = usesWeapon(attack)
      ? { weapon: attack.weapon, cells: cellsCovered(rules, observations, attack) }
      : attack;
    const answers = answerAttack(rules, layout, aimed, observations.filter(isShot));
    points += usesWeapon(attack) ? -WEAPONS[attack.weapon].price : POINTS_PER_SHOT;
    observations = [...observations, ...answers];
    moves.push({ attack, answers });
  }
  return moves;
}

export const shotsIn = (moves: readonly TrialMove[]): TrialShot[] =>
  moves.flatMap(({ answers }, move) => answers.filter(isShot).map((shot) => ({ ...shot, move })));

/** Turns where there are weapons, and otherwise shots. */
export const trialScore = (rules: Rules, shots: readonly TrialShot[]): number =>
  isArmed(rules) ? new Set(shots.map(({ move }) => move)).size : shots.length;

/** Every shot that Admiral takes to sink a fleet, with no habits to go on. */
export function admiralsHunt(
  rules: Rules,
  layout: Layout,
  seed: number,
  expects?: Expectation,
): TrialShot[] {
  const request = { level: 'admiral', seed, habits: [], ...(expects && { expects }) } as const;
  return shotsIn(runTrial(rules, layout, (knowledge) => chooseMove({ ...request, knowledge })));
}

/** Admiral's mean score over the seeds from 0 to `games` - 1, so it is the same for everyone. */
export function admiralMean(rules: Rules, layout: Layout, games: number): number {
  let total = 0;
  for (let seed = 0; seed < games; seed++)
    total += trialScore(rules, admiralsHunt(rules, layout, seed));
  return total / games;
}
