import { createRandom } from '../random';
import type { Rules } from '../rules/rules';
import type { Observation } from '../rules/shots';
import { productOf } from '../sums';
import { countLayouts } from './odds/count';
import { estimateOdds } from './odds/estimate';
import { LayoutCounts } from './odds/layout-counts';
import { listLayouts } from './odds/list';
import { positionAfter, type Position } from './odds/position';

export interface Odds {
  /** For every cell, the chance that a ship lies there: 1 for a hit, 0 for a miss. */
  readonly chances: readonly number[];
  /** False for an estimate from samples. */
  readonly exact: boolean;
}

/** Odds, with the number of layouts behind them. */
export interface CountedOdds extends Odds {
  readonly layouts: number;
}

// Budgets are counted in slots looked at.
const SAMPLING_BUDGET = 1_200_000;
const PILOT_BUDGET = 50_000;
const LISTING_BUDGET = 1_000_000;
const MOST_LISTED = 30_000;

/**
 * The odds when every layout that fits the answers is equally likely. The same observations always give
 * the same odds. Answers that no layout fits get a rough guess, marked as an estimate.
 */
export function oddsOf(rules: Rules, observations: readonly Observation[]): Odds {
  const { chances, exact } = countedOddsOf(positionAfter(rules, observations));
  return { chances, exact };
}

/** Exact if that is within reach, and from samples otherwise. */
export const countedOddsOf = (position: Position): CountedOdds =>
  exactOddsOf(position) ?? {
    ...estimateOdds(position, SAMPLING_BUDGET, createRandom(0)),
    exact: false,
  };

/** Counts the layouts if it can, or lists them if they are few. */
export function exactOddsOf(position: Position): CountedOdds | undefined {
  const counts = countLayouts(position) ?? listIfFew(position);
  if (!counts?.layouts) return undefined;
  return { chances: counts.chances(), exact: true, layouts: counts.layouts };
}

function listIfFew(position: Position): LayoutCounts | undefined {
  if (estimateOdds(position, PILOT_BUDGET, createRandom(0)).layouts > MOST_LISTED) return undefined;
  const counts = new LayoutCounts(position.size);
  const isWhole = listLayouts(position, LISTING_BUDGET, (layout) =>
    counts.add(layout, productOf(layout, position.weightOf)),
  );
  return isWhole ? counts : undefined;
}
