import { takeCensus, type Census, type Odds } from '../../analysis/odds';
import { listLayouts } from '../../analysis/odds/list';
import { readPosition, type Mooring, type Position } from '../../analysis/odds/position';
import { sampleLayouts } from '../../analysis/odds/sample';
import { Tally } from '../../analysis/odds/layout-counts';
import type { Habits } from '../../game/habits';
import { createRandom } from '../../random';
import { allCells, type Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';
import type { Shot } from '../../rules/shots';
import { memoized } from './memoized';
import { profileOf, type Profile } from './profile';
import { givesAnswers } from './repeats';
import { productOf, sumOf } from './habit-model';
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
  readonly favourOf: (mooring: Mooring) => number;
  /** The chance that it is not. */
  readonly repeatChance: number;
  /** The cells that the answers allow a ship, but the habits all but rule out. */
  readonly dismissed: readonly Cell[];
}

// Budgets are counted in berths looked at.
const SAMPLING_BUDGET = 2_000_000;
const LISTING_BUDGET = 1_500_000;
const MOST_LISTED = 30_000;

const NOTICEABLE_CHANGE = 0.02;
const DISMISSED_SHARE = 0.2;

/** The opening is the dearest part to count, and the order of its shots does not matter. */
const isOpening = (shots: readonly Shot[]): boolean =>
  shots.length <= 6 && shots.every(({ answer }) => answer !== 'sunk');

const openingCensus = memoized(
  (rules: Rules, shots: readonly Shot[]) => takeCensus(readPosition(rules, shots)),
  4000,
);

/** The map that Admiral fires from. With no habits it is the same as `oddsOf`. */
export function learnedOdds(rules: Rules, shots: readonly Shot[], habits: Habits): LearnedOdds {
  const { chances, exact, learned } = beliefOf(rules, shots, habits);
  return { chances, exact, learned };
}

/** Bayes' rule: each layout that fits the answers counts for as much as the profile expected it. */
export function beliefOf(rules: Rules, shots: readonly Shot[], habits: Habits): Belief {
  const position = readPosition(rules, shots);
  const census = isOpening(shots)
    ? openingCensus(
        rules,
        shots.toSorted((a, b) => a.cell - b.cell),
      )
    : takeCensus(position);
  const plain = {
    ...census,
    position,
    learned: false,
    favourOf: () => 1,
    repeatChance: 0,
    dismissed: [],
  };
  const profile = profileOf(rules, habits);
  if (!profile || census.layouts === 0) return plain;

  // The favour that all layouts share comes from the census, so only the rest has sampling error.
  const tally = new Tally(rules.size);
  tally.layouts = census.layouts * profile.leastFavour;
  tally.covering.set(census.chances.map((chance) => chance * tally.layouts));
  const isUniform = profile.leastFavour > 1 - 1e-9;
  const listed = isUniform ? new Tally(rules.size) : listExtraFavour(position, census, profile);
  tally.absorb(listed ?? sampleExtraFavour(rules, shots, profile), 1);

  const freshLayouts = tally.layouts;
  const chancePerLayout = profile.chancePerLayout * namesakeOrders(position);
  for (const repeat of profile.repeats.filter((old) => givesAnswers(rules, old, shots))) {
    const worth = repeat.chance / chancePerLayout;
    tally.layouts += worth;
    for (const cell of repeat.cells) tally.covering[cell]! += worth;
  }
  if (tally.layouts === 0) return plain;

  const chances = tally.chances();
  for (const cell of position.hits) chances[cell] = 1;
  const changes = chances.map((chance, cell) => Math.abs(chance - census.chances[cell]!));
  return {
    chances,
    exact: census.exact && listed !== undefined,
    learned: Math.max(...changes) >= NOTICEABLE_CHANGE,
    position,
    layouts: census.layouts,
    favourOf: profile.favourOf,
    repeatChance: 1 - freshLayouts / tally.layouts,
    dismissed: allCells(rules.size).filter(
      (cell) => chances[cell]! < DISMISSED_SHARE * census.chances[cell]!,
    ),
  };
}

const extraFavour = ({ favourOf, leastFavour }: Profile, mooring: Mooring): number =>
  Math.max(0, favourOf(mooring) - leastFavour);

function listExtraFavour(position: Position, census: Census, profile: Profile): Tally | undefined {
  if (census.layouts > MOST_LISTED) return undefined;
  const tally = new Tally(position.size);
  const isWhole = listLayouts(position, LISTING_BUDGET, (mooring) =>
    tally.add(mooring, extraFavour(profile, mooring)),
  );
  return isWhole ? tally : undefined;
}

/** Fleets that keep apart are rare by chance, so they are sampled apart, as if it were a rule. */
function sampleExtraFavour(rules: Rules, shots: readonly Shot[], profile: Profile): Tally {
  const apartShare = rules.touching ? Math.min(Math.max(profile.apart, 0.1), 0.9) : 1;
  const tally = new Tally(rules.size);
  for (const touching of rules.touching ? [false, true] : [false]) {
    const budget = SAMPLING_BUDGET * (touching ? 1 - apartShare : apartShare);
    const sampling = { budget, random: createRandom(shots.length), appealOf: profile.appealOf };
    const part = new Tally(rules.size);
    const position = readPosition({ ...rules, touching }, shots);
    const draws = sampleLayouts(position, sampling, (mooring, weight) => {
      if (!touching || !isApart(mooring)) part.add(mooring, weight * extraFavour(profile, mooring));
    });
    tally.absorb(part, 1 / draws);
  }
  return tally;
}

/** A position has namesakes sink in the fleet's order, so each of its layouts stands for this many. */
function namesakeOrders({ sunk, afloat }: Position): number {
  const ships = [...sunk, ...afloat];
  return productOf(sunk, ({ name, index }) =>
    sumOf(ships, (ship) => (ship.name === name && ship.index >= index ? 1 : 0)),
  );
}
