import type { Level } from '../game/sides';
import type { Random } from '../random';
import { ok, type Result } from '../result';
import type { Layout } from '../rules/placement';
import { isArmed, type Rules } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import { simulateSearch } from './hiding/simulated-search';
import { threatsFromHistory, type FiringOrder } from './hiding/past-hunts';
import { sampleFleet } from './hiding/metropolis';
import { indexSlots } from './hiding/slot-index';

const SIMULATED_SEARCHES = 24;
/** Kept low: a harder lean puts the smallest ship on an edge nearly every time. */
const SIMULATED_WEIGHT = 14;
/** The weight of past searches that repeat exactly. */
const RECALLED_WEIGHT = 180;
/** Against weapons, for each two ships that one barrage or strike could find together. */
const CROWDING_COST = 1;

/**
 * Where `level` puts its fleet. `hunts` holds the enemy's shots in recent games, oldest first.
 * Admiral favours fleets that are slow to find; below it, every legal fleet is equally likely.
 */
export function hideFleet(
  level: Level,
  rules: Rules,
  hunts: readonly FiringOrder[],
  random: Random,
): Result<Layout> {
  const start = randomLayout(rules, random);
  if (level !== 'admiral' || !start.ok) return start;

  const slotIndex = indexSlots(rules);
  const simulated = Array.from({ length: SIMULATED_SEARCHES }, () =>
    simulateSearch(slotIndex, [], random),
  );
  const recalled = threatsFromHistory(rules.size, slotIndex, hunts, simulated, random);
  const threats = [
    ...simulated.map((search) => ({ search, weight: SIMULATED_WEIGHT / SIMULATED_SEARCHES })),
    ...recalled.map(({ search, weight }) => ({ search, weight: RECALLED_WEIGHT * weight })),
  ];
  return ok(
    sampleFleet(slotIndex, start.value, threats, isArmed(rules) ? CROWDING_COST : 0, random),
  );
}
