import { isPureChance, type Rules } from '../../rules/rules';
import { sumOf, totalOf } from '../../sums';
import type { HuntProgress } from './progress';
import { huntFeaturesOf, type Hunter, type HuntFeatures } from './features';
import { WEIGHTS, type Fit } from './weights';

/** What a side still needs, to sink the whole fleet. */
export interface RemainingShots {
  readonly hits: number;
  /** The chance of each number of misses on the way, from 0. */
  readonly misses: readonly number[];
  /** The enemy's ships afloat: now, and on average over the rest of the hunt. */
  readonly afloat: number;
  readonly meanAfloat: number;
}

/** The beta-binomial distribution on 0 to `most`. Its chances are in proportion to `a` and `b` at the ends. */
function betaBinomial(most: number, a: number, b: number): number[] {
  const logs = [0];
  for (let count = 0; count < most; count++) {
    const step = ((most - count) * (count + a)) / ((count + 1) * (most - count - 1 + b));
    logs.push(logs[count]! + Math.log(step));
  }
  const peak = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - peak));
  const total = totalOf(weights);
  return weights.map((weight) => weight / total);
}

/** Keeps a share away from 0 and 1, where the distribution would have no spread. */
const inside = (share: number): number => Math.min(0.999, Math.max(0.001, share));

/** The chance of each count from 0 to `most`, with the mean and variance that `weights` give the features. */
export function fittedSpread(
  most: number,
  { search, values }: HuntFeatures,
  weights: Fit,
): number[] {
  if (most <= 0) return [1];
  const share = inside(sumOf(values, (value, term) => value * weights.mean[term]!) / most);
  const variance = weights.variance[0] * search.variance + weights.variance[1] * share * most;
  const binomial = most * share * (1 - share);
  const clumping = inside((variance / binomial - 1) / Math.max(1, most - 1));
  const sharpness = 1 / clumping - 1;
  return betaBinomial(most, share * sharpness, (1 - share) * sharpness);
}

function missesOf(rules: Rules, progress: HuntProgress, hunter: Hunter): number[] {
  const water = progress.open.length - progress.hitsLeft;
  if (progress.hitsLeft === 0 || water <= 0) return [1];
  // This is exact, and the fitted ones borrow its shape.
  if (isPureChance(rules)) return betaBinomial(water, progress.hitsLeft, 1);
  return fittedSpread(water, huntFeaturesOf(rules, progress, hunter), WEIGHTS[hunter.level]);
}

export function remainingShotsOf(
  rules: Rules,
  progress: HuntProgress,
  hunter: Hunter,
): RemainingShots {
  const afloat = progress.afloat.length;
  return {
    hits: progress.hitsLeft,
    misses: missesOf(rules, progress, hunter),
    afloat,
    meanAfloat: 1 + WEIGHTS[hunter.level].lingering * (afloat - 1),
  };
}

export const meanShotsOf = ({ hits, misses }: RemainingShots): number =>
  hits + sumOf(misses, (chance, count) => chance * count);
