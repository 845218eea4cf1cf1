import type { Random } from '../../random';
import { isCell, stepsBetween, type Cell } from '../../rules/grid';
import { totalOf } from '../../sums';
import { simulateSearch, type SearchTimes, type Threat } from './simulated-search';
import type { SlotIndex } from './slot-index';

/** The cells that the enemy fired at in one game, in order. */
export type FiringOrder = readonly Cell[];

/** A shot beside one of this many before it is taken to be following up a hit. */
const FOLLOW_UP = 4;
/** What a game counts for, beside the one after it. */
const FADING = 0.92;
/** One game cannot show whether it will be repeated. */
const FIRST_GAME_TRUST = 0.2;

/**
 * The enemy's past searches, with weights that add up to less the less they repeat, and to 1 at
 * most. Each is finished by an imagined searcher, so cells never fired at come last.
 *
 * Hunts are read twice. Blind shots alone show a search habit best, but an enemy who sweeps along
 * the rows seems to fire none, so the whole order counts too.
 */
export function threatsFromHistory(
  size: number,
  slotIndex: SlotIndex,
  hunts: readonly FiringOrder[],
  expected: readonly SearchTimes[],
  random: Random,
): Threat[] {
  const whole = hunts
    .map((hunt) => [...new Set(hunt)].filter((cell) => isCell(size, cell)))
    .filter((hunt) => hunt.length > 0);
  if (whole.length === 0) return [];

  const readings = [whole, whole.map((hunt) => blindShots(size, hunt))].map((openings) => {
    const searches = openings.map((opening) => simulateSearch(slotIndex, opening, random));
    return { searches, trust: trustIn(searches, expected) };
  });
  const allTrust = totalOf(readings.map(({ trust }) => trust));
  const recency = whole.map((_, game) => FADING ** (whole.length - game));
  return readings
    .filter(({ trust }) => trust > 0)
    .flatMap(({ searches, trust }) => {
      const scale = (trust * (trust / allTrust)) / totalOf(recency);
      return searches.map((search, game) => ({ search, weight: scale * recency[game]! }));
    });
}

function blindShots(size: number, hunt: FiringOrder): Cell[] {
  const areNeighbours = (a: Cell, b: Cell): boolean => stepsBetween(size, a, b) === 1;
  return hunt.filter(
    (cell, shot) =>
      !hunt.slice(Math.max(0, shot - FOLLOW_UP), shot).some((last) => areNeighbours(cell, last)),
  );
}

/** From 0 to 1: how much of the difference from the expected searches repeats between games. */
function trustIn(seen: readonly SearchTimes[], expected: readonly SearchTimes[]): number {
  if (seen.length === 1) return FIRST_GAME_TRUST;
  const [theirs, usual] = [spreadOf(seen), spreadOf(expected)];
  const luck = theirs.variance / seen.length + usual.variance / expected.length;
  const habit = distance(theirs.mean, usual.mean) - luck;
  return habit > 0 ? habit / (habit + theirs.variance) : 0;
}

/** The mean of two or more searches, and their variance summed over all slots. */
function spreadOf(searches: readonly SearchTimes[]): { mean: SearchTimes; variance: number } {
  const count = searches.length;
  const mean = new Float64Array(searches[0]!.length);
  for (const search of searches)
    for (let slot = 0; slot < mean.length; slot++) mean[slot]! += search[slot]! / count;
  return {
    mean,
    variance: totalOf(searches.map((search) => distance(search, mean))) / (count - 1),
  };
}

function distance(a: SearchTimes, b: SearchTimes): number {
  let squares = 0;
  for (let slot = 0; slot < a.length; slot++) squares += (a[slot]! - b[slot]!) ** 2;
  return squares;
}
