// How many more turns a hunt will take under rules with weapons.
import {
  observationsOf,
  pointsOf,
  weaponsLeft,
  weaponsOn,
  type BattleRecord,
} from '../../game/arsenal';
import type { Side } from '../../game/sides';
import type { Rules } from '../../rules/rules';
import { unexplainedContacts } from '../../rules/shots';
import { huntFeaturesOf, type Hunter, type HuntFeatures } from './features';
import { huntProgressOf, type HuntProgress } from './progress';
import { fittedSpread, type RemainingShots } from './remaining-shots';
import { ARMED_WEIGHTS } from './weights';

/** Those of a hunt without weapons, and what the side's points, weapons and contacts will spare it. */
export function armedFeaturesOf(
  rules: Rules,
  record: BattleRecord,
  side: Side,
  hunter: Hunter,
): HuntFeatures & { readonly progress: HuntProgress } {
  const observations = observationsOf(record, side);
  const progress = huntProgressOf(rules, observations);
  const plain = huntFeaturesOf(rules, progress, hunter);
  const { search, toFinish, leads } = plain;
  const lost = 1 - weaponsLeft(rules, record, side).length / weaponsOn(rules.fleet).length;
  const points = lost < 1 ? pointsOf(record, side) : 0;
  const located = Math.min(1, unexplainedContacts(observations).length / Math.max(1, toFinish));
  const values = [
    search.mean,
    // Any one weapon can use up the points, so it is the last few that are missed.
    search.mean * lost ** 2,
    search.mean * located,
    hunter.wellHidden ? search.mean : 0,
    Math.min(points, search.mean),
    progress.hitsLeft - 1,
    (progress.hitsLeft - 1) * lost ** 2,
    toFinish,
    leads,
  ];
  return { ...plain, progress, values };
}

/** As a race of single shots would have it: the last turn is one hit, and each before it a miss. */
export function remainingTurnsOf(
  rules: Rules,
  record: BattleRecord,
  side: Side,
  hunter: Hunter,
): RemainingShots {
  const { progress, ...features } = armedFeaturesOf(rules, record, side, hunter);
  const afloat = progress.afloat.length;
  const most = afloat > 0 ? progress.open.length - 1 : 0;
  const misses = fittedSpread(most, features, ARMED_WEIGHTS[hunter.level]);
  return { hits: Math.min(1, afloat), misses, afloat, meanAfloat: afloat };
}
