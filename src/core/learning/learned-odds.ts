import { positionAfter } from '../analysis/odds/position';
import { preciseOddsOf, clampUnproved, type PreciseOdds } from '../analysis/precise-odds';
import { converge } from '../analysis/odds/converge';
import type { Habits } from '../game/habits';
import { createRandom } from '../random';
import type { Rules } from '../rules/rules';
import type { Observation } from '../rules/shots';
import { addRepeats, listExcessCounts, sampleExcessCounts, baseCounts } from './posterior';
import { placementPriorOf } from './prior';

export interface LearnedOdds extends PreciseOdds {
  /** Whether the habits changed the odds noticeably. */
  readonly learned: boolean;
  /** They leave out the layouts that a mission's enemy never uses, though the rules allow them. */
  readonly assumesHabit?: true;
}

const NOTICEABLE_CHANGE = 0.02;

/** Counted in slots looked at. */
const BATCH_BUDGET = 250_000;
const MOST_BATCHES = 64;

/**
 * The odds given a player's habits, as precise as a review needs.
 * With no habits it is the same as `preciseOddsOf`.
 */
export function learnedOdds(
  rules: Rules,
  observations: readonly Observation[],
  habits: Habits,
): LearnedOdds {
  const uniform = preciseOddsOf(rules, observations);
  const { layouts, ...odds } = uniform;
  const plain = { ...odds, learned: false };
  const prior = placementPriorOf(rules, habits);
  if (!prior || layouts === 0) return plain;

  const position = positionAfter(rules, observations);
  const known = baseCounts(position, uniform, prior);
  const shared = known.layouts;
  addRepeats(known, rules, observations, position, prior);
  const listed = listExcessCounts(position, uniform, prior);
  if (listed) known.addScaled(listed, 1);
  const random = createRandom(observations.length, 1);
  const { counts, margin } = listed
    ? { counts: known, margin: 0 }
    : converge(rules.size, MOST_BATCHES, () => {
        const batch = sampleExcessCounts(rules, observations, prior, BATCH_BUDGET, random);
        batch.addScaled(known, 1);
        return batch;
      });
  if (counts.layouts === 0) return plain;

  // Habits prove nothing: only the answers can make a cell certain.
  const chances = clampUnproved(counts.chances(), (cell) =>
    [0, 1].find((proved) => Math.abs(uniform.chances[cell]! - proved) < 1e-12),
  );
  const changes = chances.map((chance, cell) => Math.abs(chance - uniform.chances[cell]!));
  return {
    chances,
    exact: uniform.exact && listed !== undefined,
    margin: Math.hypot(margin, (uniform.margin * shared) / counts.layouts),
    learned: Math.max(...changes) >= NOTICEABLE_CHANGE,
  };
}
