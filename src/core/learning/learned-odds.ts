import { positionAfter } from '../analysis/odds/position';
import { preciseOddsOf, clampUnproved, type PreciseOdds } from '../analysis/precise-odds';
import { converge } from '../analysis/odds/converge';
import type { Habits } from '../game/habits';
import { createRandom } from '../random';
import type { Rules } from '../rules/rules';
import type { Shot } from '../rules/shots';
import { addRepeats, listExcessCounts, sampleExcessCounts, baseCounts } from './posterior';
import { placementPriorOf } from './prior';

export interface LearnedOdds extends PreciseOdds {
  /** Whether the habits changed the odds noticeably. */
  readonly learned: boolean;
}

const NOTICEABLE_CHANGE = 0.02;

/** Counted in slots looked at. */
const BATCH_BUDGET = 250_000;
const MOST_BATCHES = 64;

/**
 * Admiral's map, without its belief about people, and worked out with more care than it has time
 * for. With no habits it is the same as `preciseOddsOf`.
 */
export function learnedOdds(rules: Rules, shots: readonly Shot[], habits: Habits): LearnedOdds {
  const uniform = preciseOddsOf(rules, shots);
  const { layouts, ...odds } = uniform;
  const plain = { ...odds, learned: false };
  const prior = placementPriorOf(rules, habits);
  if (!prior || layouts === 0) return plain;

  const position = positionAfter(rules, shots);
  const known = baseCounts(position, uniform, prior);
  const shared = known.layouts;
  addRepeats(known, rules, shots, position, prior);
  const listed = listExcessCounts(position, uniform, prior);
  if (listed) known.addScaled(listed, 1);
  const random = createRandom(shots.length, 1);
  const { counts, margin } = listed
    ? { counts: known, margin: 0 }
    : converge(rules.size, MOST_BATCHES, () => {
        const batch = sampleExcessCounts(rules, shots, prior, BATCH_BUDGET, random);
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
