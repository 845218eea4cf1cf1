// The features of a position that say how many more misses a hunt will take.
import type { Level } from '../../game/sides';
import { coverage } from '../../analysis/deductions';
import { neighboursOf, offset } from '../../rules/grid';
import { firesSalvos, type Rules } from '../../rules/rules';
import type { Slot } from '../../rules/slots';
import { productOf, sumOf, totalOf } from '../../sums';
import { damageIn, weightOf, type HuntProgress } from './progress';

/** Who is hunting, and what. */
export interface Hunter {
  readonly level: Level;
  /** Admiral placed the fleet that it hunts. */
  readonly wellHidden: boolean;
}

export interface HuntFeatures {
  /** The misses until the last ship is found, by this level's way of searching. */
  readonly search: { readonly mean: number; readonly variance: number };
  /** How many ships longer than a cell have probably not been hit. */
  readonly toFinish: number;
  /** The open cells beside unresolved hits. */
  readonly leads: number;
  /** What each of the fitted weights multiplies. */
  readonly values: readonly number[];
}

/** For each ship afloat, the chance that it has not been hit. Each run of unresolved hits is one ship's. */
function unfoundChances({ size }: Rules, progress: HuntProgress): number[] {
  const { unresolved, afloat } = progress;
  const chances = afloat.map(() => 1);
  for (const hit of unresolved) {
    const before = [offset(size, hit, -1, 0), offset(size, hit, 0, -1)];
    if (before.some((cell) => cell !== undefined && unresolved.has(cell))) continue;
    const claims = afloat.map(({ slots }) => {
      const through = slots.filter(({ cells }) => cells.includes(hit));
      return sumOf(through, (slot) => weightOf(progress, slot)) / Math.max(1, slots.length);
    });
    const total = totalOf(claims);
    for (const [ship, claim] of claims.entries())
      if (claim > 0) chances[ship] = Math.max(0, chances[ship]! - claim / total);
  }
  return chances;
}

/** Roughly the fewest shots that cross every one of `slots`. */
function sweepOf(size: number, slots: readonly Slot[]): number {
  const room = coverage(size, slots);
  return sumOf(slots, ({ cells }) => 1 / Math.max(...cells.map((cell) => room[cell]!)));
}

/** The chance that the search is over within so many misses. */
function searchBy(
  level: Level,
  { size }: Rules,
  progress: HuntProgress,
  unfound: readonly number[],
): (misses: number) => number {
  const gaps = progress.open.length - progress.hitsLeft + 1;
  // Cadet has to stumble on every cell, and Lieutenant on one cell of each ship.
  if (level === 'cadet') return (misses) => ((misses + 1) / gaps) ** progress.hitsLeft;
  const ships = progress.afloat.map(({ length, slots }, ship) => {
    const untouched = slots.filter((slot) => damageIn(progress, slot) === 0);
    const [reach, targets] =
      level === 'lieutenant' ? [gaps, length] : [Math.min(gaps, sweepOf(size, untouched)), 1];
    return { reach, targets, chance: unfound[ship]! };
  });
  return (misses) =>
    productOf(
      ships,
      ({ reach, targets, chance }) => 1 - chance * Math.max(0, 1 - (misses + 1) / reach) ** targets,
    );
}

export function huntFeaturesOf(
  rules: Rules,
  progress: HuntProgress,
  { level, wellHidden }: Hunter,
): HuntFeatures {
  const { open, hitsLeft, unresolved, afloat } = progress;
  const unfound = unfoundChances(rules, progress);
  const isOverWithin = searchBy(level, rules, progress, unfound);
  let [mean, meanSquare] = [0, 0];
  for (let misses = 0; misses < open.length - hitsLeft; misses++) {
    const goesOn = 1 - isOverWithin(misses);
    mean += goesOn;
    meanSquare += (2 * misses + 1) * goesOn;
  }

  // Where ships may not touch, each sinking but the last clears the water round it.
  const margins = sumOf(afloat, ({ length }) => 2 * length + 6) * (1 - 1 / afloat.length);
  const cleared = rules.touching ? 0 : 1 - Math.exp(-margins / rules.size ** 2);
  const toFinish = sumOf(afloat, ({ length }, ship) => (length > 1 ? unfound[ship]! : 0));
  const nextToHits = new Set([...unresolved].flatMap((hit) => neighboursOf(rules.size, hit)));
  const leads = open.filter((cell) => nextToHits.has(cell)).length;
  return {
    search: { mean, variance: meanSquare - mean ** 2 },
    toFinish,
    leads,
    values: [
      mean,
      mean * cleared,
      wellHidden ? mean : 0,
      toFinish,
      leads,
      firesSalvos(rules) ? toFinish : 0,
    ],
  };
}
