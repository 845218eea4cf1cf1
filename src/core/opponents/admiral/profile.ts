import { allBerths } from '../../rules/slots';
import type { Mooring } from '../../analysis/odds/position';
import { unpackLayout, type Habits } from '../../game/habits';
import { checkLayout, type Layout } from '../../rules/placement';
import type { Rules } from '../../rules/rules';
import { baselineOf } from './baseline';
import { hauntTheories } from './favourites';
import { memoized } from './memoized';
import { findRepeats, type Repeat } from './repeats';
import { sumOf, type Theory } from './habit-model';
import { traitTheory } from './traits';

/** What Admiral expects of a player's next fleet: an old one again, or a new one by a theory. */
export interface Profile extends Omit<Theory, 'credit'> {
  readonly repeats: readonly Repeat[];
  /** The chance of any one new layout whose favour is 1. */
  readonly chancePerLayout: number;
}

/** A theory with a smaller share of the credit is ignored. */
const LEAST_TRUST = 0.1;

const rememberedBaseline = memoized(baselineOf, 2);

/** Nothing, if there is nothing to learn from. */
export const profileOf = memoized((rules: Rules, habits: Habits): Profile | undefined => {
  const shown = habits.map(unpackLayout).filter((layout) => checkLayout(rules, layout).ok);
  if (shown.length === 0) return undefined;
  const baseline = rememberedBaseline(rules);
  if (baseline.samples.length === 0) return undefined;

  // A reused fleet is no further evidence of what the player likes in a new one.
  const { fresh, repeats } = findRepeats(rules, shown);
  const fleets = fresh.map((layout) => mooringOf(rules, layout));
  const theories = [traitTheory(baseline, fleets), ...hauntTheories(baseline, fleets)];
  const allCredit = sumOf(theories, ({ credit }) => credit);
  const trusted = theories.filter(({ credit }) => credit >= LEAST_TRUST * allCredit);
  const trustedCredit = sumOf(trusted, ({ credit }) => credit);
  const average = (value: (theory: Theory) => number): number =>
    sumOf(trusted, (theory) => (theory.credit / trustedCredit) * value(theory));

  return {
    repeats,
    chancePerLayout: (1 - sumOf(repeats, ({ chance }) => chance)) / baseline.layouts,
    favourOf: (mooring) => average(({ favourOf }) => favourOf(mooring)),
    leastFavour: average(({ leastFavour }) => leastFavour),
    appealOf: (berth) => average(({ appealOf }) => appealOf(berth)),
    apart: average(({ apart }) => apart),
  };
}, 2);

const mooringOf = ({ size, fleet }: Rules, layout: Layout): Mooring =>
  layout.map(({ cell, direction }, ship) => {
    const { length } = fleet[ship]!;
    return allBerths(size, length).find(
      (berth) => berth.cell === cell && (length === 1 || berth.direction === direction),
    )!;
  });
