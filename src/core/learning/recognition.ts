import type { Habits } from '../game/habits';
import { occupiedCells, type Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { slotLayoutOf } from '../rules/slots';
import { placementPriorOf } from './prior';

/** A fleet that was used before, perhaps turned or mirrored, or one placed as the player tends to. */
export type Recognition = 'fleet' | 'habit';

/** Admiral expected the fleet at least this many times as much as a stranger's. */
const RECOGNISED_WEIGHT = 3;

/** One fleet shows no habit. */
const FEWEST_FLEETS = 2;

/** What Admiral's `habits` gave it against this fleet, if anything. */
export function recognitionOf(rules: Rules, habits: Habits, layout: Layout): Recognition | null {
  const prior = placementPriorOf(rules, habits);
  if (!prior) return null;
  const used = occupiedCells(rules, layout);
  if (prior.repeats.some(({ cells }) => used.every((cell) => cells.has(cell)))) return 'fleet';
  if (habits.length < FEWEST_FLEETS) return null;
  return prior.priorWeightOf(slotLayoutOf(rules, layout)) >= RECOGNISED_WEIGHT ? 'habit' : null;
}
