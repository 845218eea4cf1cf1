import type { Level } from '../game/sides';
import type { Random } from '../random';
import { ok, type Result } from '../result';
import type { Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import { imagineSearch } from './hiding/simulated-search';
import { recallThreats, type Hunt } from './hiding/past-hunts';
import { walkFleet } from './hiding/metropolis';
import { indexSlots } from './hiding/slot-index';

const IMAGINED_SEARCHES = 24;
/** Kept low: a harder lean puts the smallest ship on an edge nearly every time. */
const IMAGINED_WEIGHT = 14;
/** The weight of past searches that repeat exactly. */
const RECALLED_WEIGHT = 180;

/**
 * Where `level` puts its fleet. `hunts` holds the enemy's shots in recent games, oldest first.
 * Admiral favours fleets that are slow to find; below it, every legal fleet is equally likely.
 */
export function hideFleet(
  level: Level,
  rules: Rules,
  hunts: readonly Hunt[],
  random: Random,
): Result<Layout> {
  const start = randomLayout(rules, random);
  if (level !== 'admiral' || !start.ok) return start;

  const slotIndex = indexSlots(rules);
  const imagined = Array.from({ length: IMAGINED_SEARCHES }, () =>
    imagineSearch(slotIndex, [], random),
  );
  const recalled = recallThreats(rules.size, slotIndex, hunts, imagined, random);
  const threats = [
    ...imagined.map((search) => ({ search, weight: IMAGINED_WEIGHT / IMAGINED_SEARCHES })),
    ...recalled.map(({ search, weight }) => ({ search, weight: RECALLED_WEIGHT * weight })),
  ];
  return ok(walkFleet(slotIndex, start.value, threats, random));
}
