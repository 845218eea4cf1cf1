import { countedOddsOf, type Odds } from '../../analysis/odds';
import { positionAfter, type Position, type SlotLayout } from '../../analysis/odds/position';
import type { Expectation, Habits } from '../../game/habits';
import { createRandom } from '../../random';
import { allCells, type Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';
import { isShot, type Observation } from '../../rules/shots';
import { productOf } from '../../sums';
import {
  addRepeats,
  listExcessCounts,
  sampleExcessCounts,
  baseCounts,
} from '../../learning/posterior';
import { memoize } from '../../memoize';
import { placementPriorOf } from '../../learning/prior';
import { spreadWeights } from '../../learning/spread';

/** Admiral's posterior over the layouts that fit a position. */
export interface Belief extends Odds {
  readonly position: Position;
  /** How many layouts fit the answers. */
  readonly layouts: number;
  /** How likely a layout is, beside the others, if the fleet is a new one. */
  readonly priorWeightOf: (layout: SlotLayout) => number;
  /** The chance that it is not. */
  readonly repeatChance: number;
  /** The cells that the answers allow a ship, but the habits all but rule out. */
  readonly unlikelyCells: readonly Cell[];
}

/** Counted in slots looked at. */
const SAMPLING_BUDGET = 1_500_000;

const UNLIKELY_SHARE = 0.2;

function positionFor(
  rules: Rules,
  observations: readonly Observation[],
  expects?: Expectation,
): Position {
  const position = positionAfter(rules, observations);
  return expects ? { ...position, weightOf: spreadWeights(rules) } : position;
}

/** The opening is the dearest part to count, and the order of its shots does not matter. */
const isOpening = (observations: readonly Observation[]): boolean =>
  observations.length <= 6 && observations.every((it) => isShot(it) && it.answer !== 'sunk');

const openingOdds = memoize(
  (rules: Rules, observations: readonly Observation[], expects?: Expectation) =>
    countedOddsOf(positionFor(rules, observations, expects)),
  4000,
);

/** Bayes' rule: each layout that fits the answers counts for as much as its prior weight. */
export function beliefOf(
  rules: Rules,
  observations: readonly Observation[],
  habits: Habits,
  expects?: Expectation,
): Belief {
  const prior = placementPriorOf(rules, habits, expects);
  // A prior has weighed the expectation already. Without one, the count itself is weighted.
  const countedAs = prior ? undefined : expects;
  const position = positionFor(rules, observations, countedAs);
  const uniform = isOpening(observations)
    ? openingOdds(
        rules,
        observations.filter(isShot).sort((a, b) => a.cell - b.cell),
        countedAs,
      )
    : countedOddsOf(position);
  const plain = {
    ...uniform,
    position,
    priorWeightOf: (layout: SlotLayout) => productOf(layout, position.weightOf),
    repeatChance: 0,
    unlikelyCells: [],
  };
  if (!prior || uniform.layouts === 0) return plain;

  const listed = listExcessCounts(position, uniform, prior);
  const extra =
    listed ??
    sampleExcessCounts(
      rules,
      observations,
      prior,
      SAMPLING_BUDGET,
      createRandom(observations.length),
    );
  const counts = baseCounts(position, uniform, prior);
  counts.addScaled(extra, 1);
  const freshLayouts = counts.layouts;
  addRepeats(counts, rules, observations, position, prior);
  if (counts.layouts === 0) return plain;

  const chances = counts.chances();
  for (const cell of position.hits) chances[cell] = 1;
  return {
    chances,
    exact: uniform.exact && listed !== undefined,
    position,
    layouts: uniform.layouts,
    priorWeightOf: prior.priorWeightOf,
    repeatChance: 1 - freshLayouts / counts.layouts,
    unlikelyCells: allCells(rules.size).filter(
      (cell) => chances[cell]! < UNLIKELY_SHARE * uniform.chances[cell]!,
    ),
  };
}
