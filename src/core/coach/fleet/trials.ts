import { admiralsHunt } from '../../opponents/trial';
import { shipsOf, type Layout } from '../../rules/placement';
import type { Rules } from '../../rules/rules';
import { estimateOf, type Estimate } from './estimate';

/** One of Admiral's hunts: for each ship, the number of the shot that sank it. */
export type Trial = readonly number[];

/** Admiral hunts as it does in a first game against a person. */
export function trialOf(rules: Rules, layout: Layout, seed: number): Trial {
  const shots = admiralsHunt(rules, layout, seed, 'people');
  return shipsOf(rules, layout).map(
    ({ cells }) => 1 + shots.findLastIndex(({ cell }) => cells.includes(cell)),
  );
}

export const shotsIn = (trials: readonly Trial[]): Estimate =>
  estimateOf(trials.map((trial) => Math.max(...trial)));

/** In shots. */
const WANTED_ERROR = 1;
/** Fewer would say too little about their own error. */
const FEWEST_TRIALS = 30;

/** How many trials a mean will take, as far as those so far can tell. */
export function trialsNeeded(trials: readonly Trial[]): number {
  if (trials.length < 2) return FEWEST_TRIALS;
  const { error } = shotsIn(trials);
  const enough = trials.length * (error / WANTED_ERROR) ** 2;
  return Math.max(FEWEST_TRIALS, Math.ceil(enough));
}
