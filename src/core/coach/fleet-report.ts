// How long a fleet lasts against Admiral, beside a random one, and why. All of it is by experiment.
import { createRandom } from '../random';
import { unwrap } from '../result';
import type { Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import {
  meanEstimateOf,
  isSurelyBelow,
  meanShotsIn,
  trialOf,
  trialsNeeded,
  type MeanEstimate,
  type Trial,
} from './fleet/trials';
import { fleetLike, raritiesOf, type Leaning, type Rarity } from './fleet/leanings';

export type Finding =
  /** The fleet has this leaning, and fleets that share it are surely sunk sooner than random ones. */
  | { readonly kind: 'giveaway'; readonly leaning: Leaning; readonly shots: number }
  /** No leaning is to blame, but this ship of the fleet surely sinks sooner than it usually does. */
  | { readonly kind: 'ship'; readonly ship: number; readonly shots: number; readonly usual: number }
  /** The fleet is no weaker than a random one, but stands out. */
  | ({ readonly kind: 'rarity' } & Rarity);

export interface FleetReport {
  /** The shots that Admiral needs. Under rules with weapons, all its figures are turns. */
  readonly own: MeanEstimate;
  readonly random: MeanEstimate;
  readonly verdict: 'weaker' | 'stronger' | 'level';
  readonly finding: Finding | null;
}

/** The trials so far: of the fleet, of random fleets, and of fleets that share a leaning with it. */
export type Trials = Partial<Record<'own' | 'random' | Leaning, readonly Trial[]>>;

export interface StudyProgress {
  readonly stage: 'measuring' | 'explaining';
  /** Of this stage. It is a guess, and may fall. */
  readonly share: number;
  /** The trial just made, to be added to its series. */
  readonly series: keyof Trials;
  readonly trial: Trial;
}

/** The random fleets that a leaning is set against. */
export const BASELINE_FLEETS = 400;
const LEANINGS_TRIED = 2;

/** Uses a negative stream, so that a fleet shares no numbers with Admiral's moves. */
const drawnFleet = (rules: Rules, seed: number): Layout =>
  unwrap(randomLayout(rules, createRandom(seed, -1)));

export const verdictOf = (own: MeanEstimate, random: MeanEstimate): FleetReport['verdict'] =>
  isSurelyBelow(own, random) ? 'weaker' : isSurelyBelow(random, own) ? 'stronger' : 'level';

/** The worst of several ships would often pass a test of two errors by chance. */
const ERRORS_FOR_A_SHIP = 3;

export function weakestShipOf(own: readonly Trial[], random: readonly Trial[]): Finding | null {
  const [weakest] = own[0]!
    .flatMap((_, ship) => {
      const sinking = (trials: readonly Trial[]): MeanEstimate =>
        meanEstimateOf(trials.map((trial) => trial[ship]!));
      const [shots, usual] = [sinking(own), sinking(random)];
      return isSurelyBelow(shots, usual, ERRORS_FOR_A_SHIP)
        ? [{ kind: 'ship' as const, ship, shots: shots.mean, usual: usual.mean }]
        : [];
    })
    .sort((a, b) => a.shots - a.usual - (b.shots - b.usual));
  return weakest ?? null;
}

/** The report is the same whether it starts afresh or from the `earlier` trials of a study that was stopped. */
export function studyFleet(
  rules: Rules,
  layout: Layout,
  earlier: Trials,
  onProgress: (progress: StudyProgress) => void,
): FleetReport {
  function measure(series: keyof Trials, fleetFor: (seed: number) => Layout): readonly Trial[] {
    const stage = series === 'own' || series === 'random' ? 'measuring' : 'explaining';
    const done = [...(earlier[series] ?? [])];
    while (done.length < trialsNeeded(rules, done)) {
      const trial = trialOf(rules, fleetFor(done.length), done.length);
      done.push(trial);
      const part = Math.min(done.length / trialsNeeded(rules, done), 1);
      const share = stage === 'explaining' ? part : (part + Number(series === 'own')) / 2;
      onProgress({ stage, share, series, trial });
    }
    return done;
  }

  const random = measure('random', (seed) => drawnFleet(rules, seed));
  const own = measure('own', () => layout);
  const figures = { own: meanShotsIn(own), random: meanShotsIn(random) };
  const report = { ...figures, verdict: verdictOf(figures.own, figures.random) };

  const crowd = Array.from({ length: BASELINE_FLEETS }, (_, seed) => drawnFleet(rules, seed));
  const rarities = raritiesOf(rules, layout, crowd);
  if (report.verdict !== 'weaker')
    return { ...report, finding: rarities[0] ? { kind: 'rarity', ...rarities[0] } : null };

  for (const { leaning } of rarities.slice(0, LEANINGS_TRIED)) {
    const alike = meanShotsIn(
      measure(leaning, (seed) => fleetLike(leaning, rules, layout, createRandom(seed, -2))),
    );
    if (isSurelyBelow(alike, report.random))
      return { ...report, finding: { kind: 'giveaway', leaning, shots: alike.mean } };
  }
  return { ...report, finding: weakestShipOf(own, random) };
}
