import { countedOddsOf, type Odds } from '../../analysis/odds';
import { positionAfter, type Position, type SlotLayout } from '../../analysis/odds/position';
import type { Expectation, Habits } from '../../game/habits';
import { createRandom } from '../../random';
import { allCells, type Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';
import type { Shot } from '../../rules/shots';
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

/** All that Admiral makes of a position. */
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

function positionFor(rules: Rules, shots: readonly Shot[], expects?: Expectation): Position {
  const position = positionAfter(rules, shots);
  return expects ? { ...position, weightOf: spreadWeights(rules) } : position;
}

/** The opening is the dearest part to count, and the order of its shots does not matter. */
const isOpening = (shots: readonly Shot[]): boolean =>
  shots.length <= 6 && shots.every(({ answer }) => answer !== 'sunk');

const openingOdds = memoize(
  (rules: Rules, shots: readonly Shot[], expects?: Expectation) =>
    countedOddsOf(positionFor(rules, shots, expects)),
  4000,
);

/** Bayes' rule: each layout that fits the answers counts for as much as the profile expected it. */
export function beliefOf(
  rules: Rules,
  shots: readonly Shot[],
  habits: Habits,
  expects?: Expectation,
): Belief {
  const prior = placementPriorOf(rules, habits, expects);
  // A profile has weighed the expectation already. Without one, the count itself is weighted.
  const countedAs = prior ? undefined : expects;
  const position = positionFor(rules, shots, countedAs);
  const uniform = isOpening(shots)
    ? openingOdds(
        rules,
        shots.toSorted((a, b) => a.cell - b.cell),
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
    listed ?? sampleExcessCounts(rules, shots, prior, SAMPLING_BUDGET, createRandom(shots.length));
  const counts = baseCounts(position, uniform, prior);
  counts.addScaled(extra, 1);
  const freshLayouts = counts.layouts;
  addRepeats(counts, rules, shots, position, prior);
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
