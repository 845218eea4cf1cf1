import { unpackLayout, type Expectation, type Habits } from '../game/habits';
import { checkLayout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { slotLayoutOf } from '../rules/slots';
import { sumOf } from '../sums';
import { uniformSampleOf, type HabitModel } from './model';
import { favouriteModels } from './favourites';
import { memoize } from '../memoize';
import { findRepeats, type Repeat } from './repeats';
import { spreadModel } from './spread';
import { traitModel } from './traits';

/** What Admiral expects of a player's next fleet: an old one again, or a new one by a model. */
export interface PlacementPrior extends Omit<HabitModel, 'evidence'> {
  readonly repeats: readonly Repeat[];
  /** The chance of any one new layout whose weight is 1. */
  readonly chancePerLayout: number;
}

/** A model with a smaller share of the evidence is ignored. */
const MIN_MODEL_SHARE = 0.1;

const cachedUniformSample = memoize(uniformSampleOf, 2);

/** Bayesian model averaging over the habit models. Nothing, if there is nothing to learn from. */
export const placementPriorOf = memoize(
  (rules: Rules, habits: Habits, expects?: Expectation): PlacementPrior | undefined => {
    const shown = habits.map(unpackLayout).filter((layout) => checkLayout(rules, layout).ok);
    if (shown.length === 0) return undefined;
    const uniformSample = cachedUniformSample(rules);
    if (uniformSample.samples.length === 0) return undefined;

    // A reused fleet is no further evidence of what the player likes in a new one.
    const { fresh, repeats } = findRepeats(rules, shown);
    const fleets = fresh.map((layout) => slotLayoutOf(rules, layout));
    const models = [
      traitModel(uniformSample, fleets, expects),
      ...favouriteModels(uniformSample, fleets),
    ];
    if (expects) models.push(spreadModel(rules, uniformSample, fleets));
    const allEvidence = sumOf(models, ({ evidence }) => evidence);
    const kept = models.filter(({ evidence }) => evidence >= MIN_MODEL_SHARE * allEvidence);
    const keptEvidence = sumOf(kept, ({ evidence }) => evidence);
    const average = (value: (model: HabitModel) => number): number =>
      sumOf(kept, (model) => (model.evidence / keptEvidence) * value(model));

    return {
      repeats,
      chancePerLayout: (1 - sumOf(repeats, ({ chance }) => chance)) / uniformSample.layouts,
      priorWeightOf: (layout) => average(({ priorWeightOf }) => priorWeightOf(layout)),
      minPriorWeight: average(({ minPriorWeight }) => minPriorWeight),
      proposalWeightOf: (slot) => average(({ proposalWeightOf }) => proposalWeightOf(slot)),
      apart: average(({ apart }) => apart),
    };
  },
  2,
);
