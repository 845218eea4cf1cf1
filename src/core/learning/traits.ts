import type { SlotLayout } from '../analysis/odds/position';
import type { Expectation } from '../game/habits';
import type { Slot } from '../rules/slots';
import { productOf, sumOf, totalOf } from '../sums';
import type { UniformSample, HabitModel } from './model';

/** A small whole number that describes a layout, and that a player may like high or low. */
interface Trait {
  readonly measure: (layout: SlotLayout) => number;
  /** One ship's part in it, if it is a sum over ships. */
  readonly partOf?: (slot: Slot) => number;
  /** The chance that a stranger has a preference at all. */
  readonly priorChance: number;
  /** How many times likelier a preference for high values is than one for low, if not as likely. */
  readonly highOdds?: number;
}

const summed = (partOf: (slot: Slot) => number, priorChance: number): Trait => ({
  measure: (layout) => sumOf(layout, partOf),
  partOf,
  priorChance,
});

const [APART, CORNERS_TOUCH, SIDES_TOUCH] = [0, 1, 2];

function contactOf(layout: SlotLayout): number {
  let contact = APART;
  for (let one = 1; one < layout.length; one++)
    for (let other = 0; other < one; other++) {
      const [a, b] = [layout[one]!.box, layout[other]!.box];
      const rows = Math.max(a.top - b.bottom, b.top - a.bottom);
      const columns = Math.max(a.left - b.right, b.left - a.right);
      if (rows > 1 || columns > 1) continue;
      if (rows < 1 || columns < 1) return SIDES_TOUCH;
      contact = CORNERS_TOUCH;
    }
  return contact;
}

export const isApart = (layout: SlotLayout): boolean => contactOf(layout) === APART;

const EDGES = summed(({ edgeCells }) => edgeCells, 0.3);
const PEOPLES_EDGES: Trait = { ...EDGES, priorChance: 0.6, highOdds: 4 };

const traitsFor = (expects?: Expectation): Trait[] => [
  { measure: contactOf, priorChance: 0.3 },
  expects ? PEOPLES_EDGES : EDGES,
  summed(({ direction }) => (direction === 'down' ? 1 : 0), 0.05),
];

/** How often a player with a preference might ignore it, and how many players are like that. */
const LAPSES = [
  { rate: 0.01, share: 0.5 },
  { rate: 0.2, share: 0.25 },
  { rate: 0.5, share: 0.25 },
];

/** No preference is for rarer layouts than this, as the uniform sample knows too little about them. */
const RAREST_PREFERENCE = 0.004;
const COMMONEST_PREFERENCE = 0.6;

/** A trait that would change a smaller share of the layouts is ignored. */
const LEAST_EFFECT = 0.06;

/** That the player likes some traits above or below a threshold. It includes having none. */
export function traitModel(
  { samples }: UniformSample,
  fleets: readonly SlotLayout[],
  expects?: Expectation,
): HabitModel {
  const fits = traitsFor(expects).map((trait) => {
    const usual: (number | undefined)[] = [];
    for (const { layout, share } of samples) {
      const value = trait.measure(layout);
      usual[value] = (usual[value] ?? 0) + share;
    }
    return fitTrait(
      trait,
      Array.from(usual, (share) => share ?? 0),
      fleets,
    );
  });
  const active = fits.filter(({ effect }) => effect >= LEAST_EFFECT);
  const product = (layout: SlotLayout): number =>
    productOf(active, (fit) => fit.priorWeightOf(layout));
  // Traits are not quite independent, so their product needs scaling to an average of 1.
  const weighted = samples.map(({ layout, share }) => share * product(layout));
  const scale = totalOf(weighted);
  return {
    evidence: productOf(fits, ({ evidence }) => evidence),
    priorWeightOf: (layout) => product(layout) / scale,
    minPriorWeight: productOf(active, ({ minPriorWeight }) => minPriorWeight) / scale,
    proposalWeightOf: (slot) => productOf(active, (fit) => fit.proposalWeightOf(slot)),
    apart: sumOf(samples, ({ layout }, index) => (isApart(layout) ? weighted[index]! : 0)) / scale,
  };
}

/** `usual` holds the share of all layouts that have each value of the trait. */
function fitTrait(
  { measure, partOf, priorChance, highOdds = 1 }: Trait,
  usual: readonly number[],
  fleets: readonly SlotLayout[],
): Omit<HabitModel, 'apart'> & { readonly effect: number } {
  const valueOf = (layout: SlotLayout): number => Math.min(measure(layout), usual.length - 1);
  const seen = fleets.map(valueOf);
  const preferences = preferencesFor(usual);
  const oddsFor = (likes: readonly boolean[]): number => (likes.at(-1) ? highOdds : 1);
  const allOdds = sumOf(preferences, ({ likes }) => oddsFor(likes));
  const hypotheses = [
    { prior: preferences.length > 0 ? 1 - priorChance : 1, priorWeights: usual.map(() => 1) },
    ...preferences.flatMap(({ likes, liked }) =>
      LAPSES.map(({ rate, share }) => ({
        prior: (priorChance * share * oddsFor(likes)) / allOdds,
        priorWeights: likes.map((isLiked) => rate + (isLiked ? (1 - rate) / liked : 0)),
      })),
    ),
  ];
  const evidences = hypotheses.map(
    ({ prior, priorWeights }) => prior * productOf(seen, (value) => priorWeights[value]!),
  );
  const evidence = totalOf(evidences);
  const priorWeights = usual.map(
    (_, value) =>
      sumOf(
        hypotheses,
        (hypothesis, index) => evidences[index]! * hypothesis.priorWeights[value]!,
      ) / evidence,
  );

  // An exponential tilt that moves the trait's mean about as far as the weights do.
  const mean = sumOf(usual, (share, value) => share * value);
  const variance = sumOf(usual, (share, value) => share * (value - mean) ** 2);
  const shift = sumOf(usual, (share, value) => share * priorWeights[value]! * (value - mean));
  const tilt = variance > 0 ? shift / variance : 0;
  return {
    evidence,
    priorWeightOf: (layout) => priorWeights[valueOf(layout)]!,
    minPriorWeight: Math.min(...priorWeights),
    proposalWeightOf: (slot) => Math.exp(tilt * (partOf?.(slot) ?? 0)),
    effect: sumOf(usual, (share, value) => share * Math.max(0, priorWeights[value]! - 1)),
  };
}

/** Each way to like the values on one side of a threshold, and the share of layouts then liked. */
function preferencesFor(usual: readonly number[]): { likes: boolean[]; liked: number }[] {
  return usual
    .flatMap((_, threshold) => [
      usual.map((_, value) => value < threshold),
      usual.map((_, value) => value >= threshold),
    ])
    .map((likes) => ({ likes, liked: sumOf(usual, (share, value) => (likes[value] ? share : 0)) }))
    .filter(({ liked }) => liked >= RAREST_PREFERENCE && liked <= COMMONEST_PREFERENCE);
}
