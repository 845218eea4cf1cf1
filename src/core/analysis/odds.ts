import { createRandom } from '../random';
import type { Rules } from '../rules/rules';
import type { Shot } from '../rules/shots';
import { countLayouts } from './odds/count';
import { estimateOdds } from './odds/estimate';
import { listLayouts } from './odds/list';
import { readPosition, type Position } from './odds/position';
import { Tally } from './odds/layout-counts';

export interface Odds {
  /** For every cell, the chance that a ship lies there: 1 for a hit, 0 for a miss. */
  readonly chances: readonly number[];
  /** False for an estimate from samples. */
  readonly exact: boolean;
}

/** Odds, with the number of layouts behind them. */
export interface Census extends Odds {
  readonly layouts: number;
}

// Budgets are counted in berths looked at.
const SAMPLING_BUDGET = 1_200_000;
const PILOT_BUDGET = 50_000;
const LISTING_BUDGET = 1_000_000;
const MOST_LISTED = 30_000;

/**
 * The odds when every layout that fits the answers is equally likely. The same shots always give
 * the same odds. Answers that no layout fits get a rough guess, marked as an estimate.
 */
export function oddsOf(rules: Rules, shots: readonly Shot[]): Odds {
  const { chances, exact } = takeCensus(readPosition(rules, shots));
  return { chances, exact };
}

/** Counts the layouts if it can, lists them if they are few, and samples them otherwise. */
export function takeCensus(position: Position): Census {
  const tally = countLayouts(position) ?? listIfFew(position);
  if (tally?.layouts) return { chances: tally.chances(), exact: true, layouts: tally.layouts };
  return { ...estimateOdds(position, SAMPLING_BUDGET, createRandom(0)), exact: false };
}

function listIfFew(position: Position): Tally | undefined {
  if (estimateOdds(position, PILOT_BUDGET, createRandom(0)).layouts > MOST_LISTED) return undefined;
  const tally = new Tally(position.size);
  const isWhole = listLayouts(position, LISTING_BUDGET, (mooring) => tally.add(mooring, 1));
  return isWhole ? tally : undefined;
}
