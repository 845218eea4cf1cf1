import type { Habits } from '../game/habits';
import { occupiedCells, type Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { profileOf, slotLayoutOf } from './prior';

/** A fleet that was used before, perhaps turned or mirrored, or one placed as the player tends to. */
export type Recognition = 'fleet' | 'habit';

/** Admiral expected the fleet at least this many times as much as a stranger's. */
const TELLING_FAVOUR = 3;

/** One fleet shows no habit. */
const FEWEST_FLEETS = 2;

/** What Admiral's `habits` gave it against this fleet, if anything. */
export function recognitionOf(rules: Rules, habits: Habits, layout: Layout): Recognition | null {
  const profile = profileOf(rules, habits);
  if (!profile) return null;
  const used = occupiedCells(rules, layout);
  if (profile.repeats.some(({ cells }) => used.every((cell) => cells.has(cell)))) return 'fleet';
  if (habits.length < FEWEST_FLEETS) return null;
  return profile.favourOf(slotLayoutOf(rules, layout)) >= TELLING_FAVOUR ? 'habit' : null;
}
