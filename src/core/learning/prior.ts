import type { SlotLayout } from '../analysis/odds/position';
import { unpackLayout, type Expectation, type Habits } from '../game/habits';
import { checkLayout, type Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { allSlots } from '../rules/slots';
import { sumOf } from '../sums';
import { baselineOf, type HabitModel } from './model';
import { favouriteModels } from './favourites';
import { memoized } from '../memoize';
import { findRepeats, type Repeat } from './repeats';
import { spreadModel } from './spread';
import { traitModel } from './traits';

/** What Admiral expects of a player's next fleet: an old one again, or a new one by a model. */
export interface Profile extends Omit<HabitModel, 'credit'> {
  readonly repeats: readonly Repeat[];
  /** The chance of any one new layout whose favour is 1. */
  readonly chancePerLayout: number;
}

/** A model with a smaller share of the credit is ignored. */
const LEAST_TRUST = 0.1;

const rememberedBaseline = memoized(baselineOf, 2);

/** Nothing, if there is nothing to learn from. */
export const profileOf = memoized(
  (rules: Rules, habits: Habits, expects?: Expectation): Profile | undefined => {
    const shown = habits.map(unpackLayout).filter((layout) => checkLayout(rules, layout).ok);
    if (shown.length === 0) return undefined;
    const baseline = rememberedBaseline(rules);
    if (baseline.samples.length === 0) return undefined;

    // A reused fleet is no further evidence of what the player likes in a new one.
    const { fresh, repeats } = findRepeats(rules, shown);
    const fleets = fresh.map((layout) => slotLayoutOf(rules, layout));
    const models = [traitModel(baseline, fleets, expects), ...favouriteModels(baseline, fleets)];
    if (expects) models.push(spreadModel(rules, baseline, fleets));
    const allCredit = sumOf(models, ({ credit }) => credit);
    const trusted = models.filter(({ credit }) => credit >= LEAST_TRUST * allCredit);
    const trustedCredit = sumOf(trusted, ({ credit }) => credit);
    const average = (value: (model: HabitModel) => number): number =>
      sumOf(trusted, (model) => (model.credit / trustedCredit) * value(model));

    return {
      repeats,
      chancePerLayout: (1 - sumOf(repeats, ({ chance }) => chance)) / baseline.layouts,
      favourOf: (layout) => average(({ favourOf }) => favourOf(layout)),
      leastFavour: average(({ leastFavour }) => leastFavour),
      appealOf: (slot) => average(({ appealOf }) => appealOf(slot)),
      apart: average(({ apart }) => apart),
    };
  },
  2,
);

export const slotLayoutOf = ({ size, fleet }: Rules, layout: Layout): SlotLayout =>
  layout.map(({ cell, direction }, ship) => {
    const { length } = fleet[ship]!;
    return allSlots(size, length).find(
      (slot) => slot.cell === cell && (length === 1 || slot.direction === direction),
    )!;
  });
