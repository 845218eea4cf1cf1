import { admiralsHunt, trialScore } from '../../opponents/trial';
import { shipsOf, type Layout } from '../../rules/placement';
import type { Rules } from '../../rules/rules';
import { sumOf, totalOf } from '../../sums';

/** One of Admiral's hunts: for each ship, the number of the shot, or turn with weapons, that sank it. */
export type Trial = readonly number[];

/** Admiral hunts as it does in a first game against a person. */
export function trialOf(rules: Rules, layout: Layout, seed: number): Trial {
  const shots = admiralsHunt(rules, layout, seed, 'people');
  return shipsOf(rules, layout).map(({ cells }) =>
    trialScore(rules, shots.slice(0, 1 + shots.findLastIndex(({ cell }) => cells.includes(cell)))),
  );
}

export const meanShotsIn = (trials: readonly Trial[]): MeanEstimate =>
  meanEstimateOf(trials.map((trial) => Math.max(...trial)));

/** In shots or turns. */
const WANTED_ERROR = 1;
/** Fewer would say little about their own error. */
const USUAL_TRIALS = 30;
const FEWEST_TRIALS = 6;
/** A shot's work is taken as the board's cells times the fleet's ships. This is 130 Classic hunts. */
const MOST_WORK = 3_000_000;

/** How many trials a mean will take, as far as those so far can tell. Costly hunts get a wider error. */
export function trialsNeeded({ size, fleet }: Rules, trials: readonly Trial[]): number {
  if (trials.length < FEWEST_TRIALS) return USUAL_TRIALS;
  const { mean, error } = meanShotsIn(trials);
  const enough = Math.ceil(trials.length * (error / WANTED_ERROR) ** 2);
  const affordable = Math.floor(MOST_WORK / (mean * size ** 2 * fleet.length));
  return Math.max(FEWEST_TRIALS, Math.min(Math.max(USUAL_TRIALS, enough), affordable));
}

/** A mean, with its standard error. */
export interface MeanEstimate {
  readonly mean: number;
  readonly error: number;
}

/** From four values or more. Few say little of their own spread, so the error is that of Student's t. */
export function meanEstimateOf(values: readonly number[]): MeanEstimate {
  const { length } = values;
  const mean = totalOf(values) / length;
  const variance = sumOf(values, (value) => (value - mean) ** 2) / (length - 1);
  return { mean, error: Math.sqrt(((variance / length) * (length - 1)) / (length - 3)) };
}

/** Whether the first is lower by more than so many standard errors of the difference. */
export const isSurelyBelow = (low: MeanEstimate, high: MeanEstimate, errors = 2): boolean =>
  high.mean - low.mean > errors * Math.hypot(low.error, high.error);
