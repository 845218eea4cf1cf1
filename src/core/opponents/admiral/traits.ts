import type { Berth } from '../../rules/slots';
import type { Mooring } from '../../analysis/odds/position';
import type { Baseline } from './baseline';
import { productOf, sumOf, type Theory } from './habit-model';

/** A small whole number that describes a layout, and that a player may like high or low. */
interface Trait {
  readonly measure: (mooring: Mooring) => number;
  /** One ship's part in it, if it is a sum over ships. */
  readonly partOf?: (berth: Berth) => number;
  /** The chance that a stranger has a liking at all. */
  readonly suspicion: number;
}

const summed = (partOf: (berth: Berth) => number, suspicion: number): Trait => ({
  measure: (mooring) => sumOf(mooring, partOf),
  partOf,
  suspicion,
});

const [APART, CORNERS_TOUCH, SIDES_TOUCH] = [0, 1, 2];

function contactOf(mooring: Mooring): number {
  let contact = APART;
  for (let one = 1; one < mooring.length; one++)
    for (let other = 0; other < one; other++) {
      const [a, b] = [mooring[one]!.box, mooring[other]!.box];
      const rows = Math.max(a.top - b.bottom, b.top - a.bottom);
      const columns = Math.max(a.left - b.right, b.left - a.right);
      if (rows > 1 || columns > 1) continue;
      if (rows < 1 || columns < 1) return SIDES_TOUCH;
      contact = CORNERS_TOUCH;
    }
  return contact;
}

export const isApart = (mooring: Mooring): boolean => contactOf(mooring) === APART;

const TRAITS: readonly Trait[] = [
  { measure: contactOf, suspicion: 0.3 },
  summed(({ edgeCells }) => edgeCells, 0.3),
  summed(({ direction }) => (direction === 'down' ? 1 : 0), 0.05),
];

/** How often a player with a liking might ignore it, and how many players are like that. */
const LAPSES = [
  { rate: 0.01, share: 0.5 },
  { rate: 0.2, share: 0.25 },
  { rate: 0.5, share: 0.25 },
];

/** No liking is for rarer layouts than this, as the baseline knows too little about them. */
const RAREST_LIKING = 0.004;
const COMMONEST_LIKING = 0.6;

/** A trait that would change a smaller share of the layouts is ignored. */
const LEAST_EFFECT = 0.06;

/** That the player likes some traits above or below a threshold. It includes liking none. */
export function traitTheory({ samples }: Baseline, fleets: readonly Mooring[]): Theory {
  const fits = TRAITS.map((trait) => {
    const usual: (number | undefined)[] = [];
    for (const { mooring, share } of samples) {
      const value = trait.measure(mooring);
      usual[value] = (usual[value] ?? 0) + share;
    }
    return fitTrait(
      trait,
      Array.from(usual, (share) => share ?? 0),
      fleets,
    );
  });
  const active = fits.filter(({ effect }) => effect >= LEAST_EFFECT);
  const product = (mooring: Mooring): number => productOf(active, (fit) => fit.favourOf(mooring));
  // Traits are not quite independent, so their product needs scaling to an average of 1.
  const favoured = samples.map(({ mooring, share }) => share * product(mooring));
  const scale = sumOf(favoured, (share) => share);
  return {
    credit: productOf(fits, ({ credit }) => credit),
    favourOf: (mooring) => product(mooring) / scale,
    leastFavour: productOf(active, ({ leastFavour }) => leastFavour) / scale,
    appealOf: (berth) => productOf(active, (fit) => fit.appealOf(berth)),
    apart:
      sumOf(samples, ({ mooring }, index) => (isApart(mooring) ? favoured[index]! : 0)) / scale,
  };
}

/** `usual` holds the share of all layouts that have each value of the trait. */
function fitTrait(
  { measure, partOf, suspicion }: Trait,
  usual: readonly number[],
  fleets: readonly Mooring[],
): Omit<Theory, 'apart'> & { readonly effect: number } {
  const valueOf = (mooring: Mooring): number => Math.min(measure(mooring), usual.length - 1);
  const seen = fleets.map(valueOf);
  const likings = likingsFor(usual);
  const guesses = [
    { prior: likings.length > 0 ? 1 - suspicion : 1, favours: usual.map(() => 1) },
    ...likings.flatMap(({ likes, liked }) =>
      LAPSES.map(({ rate, share }) => ({
        prior: (suspicion * share) / likings.length,
        favours: likes.map((isLiked) => rate + (isLiked ? (1 - rate) / liked : 0)),
      })),
    ),
  ];
  const credits = guesses.map(
    ({ prior, favours }) => prior * productOf(seen, (value) => favours[value]!),
  );
  const credit = sumOf(credits, (one) => one);
  const favours = usual.map(
    (_, value) =>
      sumOf(guesses, (guess, index) => credits[index]! * guess.favours[value]!) / credit,
  );

  // An exponential tilt that moves the trait's mean about as far as the favours do.
  const mean = sumOf(usual, (share, value) => share * value);
  const variance = sumOf(usual, (share, value) => share * (value - mean) ** 2);
  const shift = sumOf(usual, (share, value) => share * favours[value]! * (value - mean));
  const tilt = variance > 0 ? shift / variance : 0;
  return {
    credit,
    favourOf: (mooring) => favours[valueOf(mooring)]!,
    leastFavour: Math.min(...favours),
    appealOf: (berth) => Math.exp(tilt * (partOf?.(berth) ?? 0)),
    effect: sumOf(usual, (share, value) => share * Math.max(0, favours[value]! - 1)),
  };
}

/** Each way to like the values on one side of a threshold, and the share of layouts then liked. */
function likingsFor(usual: readonly number[]): { likes: boolean[]; liked: number }[] {
  return usual
    .flatMap((_, threshold) => [
      usual.map((_, value) => value < threshold),
      usual.map((_, value) => value >= threshold),
    ])
    .map((likes) => ({ likes, liked: sumOf(usual, (share, value) => (likes[value] ? share : 0)) }))
    .filter(({ liked }) => liked >= RAREST_LIKING && liked <= COMMONEST_LIKING);
}
