import { countedOddsOf, type CountedOdds, type Odds } from '../../analysis/odds';
import { LayoutCounts } from '../../analysis/odds/layout-counts';
import { listLayouts } from '../../analysis/odds/list';
import { positionAfter, type Position, type SlotLayout } from '../../analysis/odds/position';
import { sampleLayouts } from '../../analysis/odds/sample';
import type { Habits } from '../../game/habits';
import { createRandom } from '../../random';
import { allCells, type Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';
import type { Shot } from '../../rules/shots';
import { productOf, sumOf } from '../../sums';
import { memoized } from './memoized';
import { profileOf, type Profile } from './profile';
import { givesAnswers } from './repeats';
import { isApart } from './traits';

export interface LearnedOdds extends Odds {
  /** Whether the habits changed the odds noticeably. */
  readonly learned: boolean;
}

/** All that Admiral makes of a position. */
export interface Belief extends LearnedOdds {
  readonly position: Position;
  /** How many layouts fit the answers. */
  readonly layouts: number;
  /** How likely a layout is, beside the others, if the fleet is a new one. */
  readonly favourOf: (layout: SlotLayout) => number;
  /** The chance that it is not. */
  readonly repeatChance: number;
  /** The cells that the answers allow a ship, but the habits all but rule out. */
  readonly dismissed: readonly Cell[];
}

// Budgets are counted in slots looked at.
const SAMPLING_BUDGET = 2_000_000;
const LISTING_BUDGET = 1_500_000;
const MOST_LISTED = 30_000;

const NOTICEABLE_CHANGE = 0.02;
const DISMISSED_SHARE = 0.2;

/** The opening is the dearest part to count, and the order of its shots does not matter. */
const isOpening = (shots: readonly Shot[]): boolean =>
  shots.length <= 6 && shots.every(({ answer }) => answer !== 'sunk');

const openingOdds = memoized(
  (rules: Rules, shots: readonly Shot[]) => countedOddsOf(positionAfter(rules, shots)),
  4000,
);

/** The map that Admiral fires from. With no habits it is the same as `oddsOf`. */
export function learnedOdds(rules: Rules, shots: readonly Shot[], habits: Habits): LearnedOdds {
  const { chances, exact, learned } = beliefOf(rules, shots, habits);
  return { chances, exact, learned };
}

/** Bayes' rule: each layout that fits the answers counts for as much as the profile expected it. */
export function beliefOf(rules: Rules, shots: readonly Shot[], habits: Habits): Belief {
  const position = positionAfter(rules, shots);
  const uniform = isOpening(shots)
    ? openingOdds(
        rules,
        shots.toSorted((a, b) => a.cell - b.cell),
      )
    : countedOddsOf(position);
  const plain = {
    ...uniform,
    position,
    learned: false,
    favourOf: () => 1,
    repeatChance: 0,
    dismissed: [],
  };
  const profile = profileOf(rules, habits);
  if (!profile || uniform.layouts === 0) return plain;

  // The favour that all layouts share comes from the plain odds, so only the rest has sampling error.
  const counts = new LayoutCounts(rules.size);
  counts.layouts = uniform.layouts * profile.leastFavour;
  counts.covering.set(uniform.chances.map((chance) => chance * counts.layouts));
  const isUniform = profile.leastFavour > 1 - 1e-9;
  const listed = isUniform
    ? new LayoutCounts(rules.size)
    : listExtraFavour(position, uniform, profile);
  counts.absorb(listed ?? sampleExtraFavour(rules, shots, profile), 1);

  const freshLayouts = counts.layouts;
  const chancePerLayout = profile.chancePerLayout * namesakeOrders(position);
  for (const repeat of profile.repeats.filter((old) => givesAnswers(rules, old, shots))) {
    const worth = repeat.chance / chancePerLayout;
    counts.layouts += worth;
    for (const cell of repeat.cells) counts.covering[cell]! += worth;
  }
  if (counts.layouts === 0) return plain;

  const chances = counts.chances();
  for (const cell of position.hits) chances[cell] = 1;
  const changes = chances.map((chance, cell) => Math.abs(chance - uniform.chances[cell]!));
  return {
    chances,
    exact: uniform.exact && listed !== undefined,
    learned: Math.max(...changes) >= NOTICEABLE_CHANGE,
    position,
    layouts: uniform.layouts,
    favourOf: profile.favourOf,
    repeatChance: 1 - freshLayouts / counts.layouts,
    dismissed: allCells(rules.size).filter(
      (cell) => chances[cell]! < DISMISSED_SHARE * uniform.chances[cell]!,
    ),
  };
}

const extraFavour = ({ favourOf, leastFavour }: Profile, layout: SlotLayout): number =>
  Math.max(0, favourOf(layout) - leastFavour);

function listExtraFavour(
  position: Position,
  uniform: CountedOdds,
  profile: Profile,
): LayoutCounts | undefined {
  if (uniform.layouts > MOST_LISTED) return undefined;
  const counts = new LayoutCounts(position.size);
  const isWhole = listLayouts(position, LISTING_BUDGET, (layout) =>
    counts.add(layout, extraFavour(profile, layout)),
  );
  return isWhole ? counts : undefined;
}

/** Fleets that keep apart are rare by chance, so they are sampled apart, as if it were a rule. */
function sampleExtraFavour(rules: Rules, shots: readonly Shot[], profile: Profile): LayoutCounts {
  const apartShare = rules.touching ? Math.min(Math.max(profile.apart, 0.1), 0.9) : 1;
  const counts = new LayoutCounts(rules.size);
  for (const touching of rules.touching ? [false, true] : [false]) {
    const budget = SAMPLING_BUDGET * (touching ? 1 - apartShare : apartShare);
    const sampling = { budget, random: createRandom(shots.length), appealOf: profile.appealOf };
    const part = new LayoutCounts(rules.size);
    const position = positionAfter({ ...rules, touching }, shots);
    const draws = sampleLayouts(position, sampling, (layout, weight) => {
      if (!touching || !isApart(layout)) part.add(layout, weight * extraFavour(profile, layout));
    });
    counts.absorb(part, 1 / draws);
  }
  return counts;
}

/** A position has namesakes sink in the fleet's order, so each of its layouts stands for this many. */
function namesakeOrders({ sunk, afloat }: Position): number {
  const ships = [...sunk, ...afloat];
  return productOf(sunk, ({ name, index }) =>
    sumOf(ships, (ship) => (ship.name === name && ship.index >= index ? 1 : 0)),
  );
}
