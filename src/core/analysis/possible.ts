// Whether any legal fleet could have given a side's observations.
import type { Rules } from '../rules/rules';
import type { Observation } from '../rules/shots';
import { countLayouts } from './odds/count';
import { positionAfter, type SlotLayout } from './odds/position';
import { repairLayout } from './odds/repair';
import { findLayout } from './odds/search';

/** Counted in slots looked at. It keeps the search to some milliseconds. */
const BUDGET = 100_000;

/**
 * Some fleet that fits. It is `unknown` where the search finds none and a count cannot rule one out.
 * A fleet that was found `earlier` under the same rules often saves the search.
 */
export function fittingFleet(
  rules: Rules,
  observations: readonly Observation[],
  earlier?: SlotLayout,
): SlotLayout | 'impossible' | 'unknown' {
  const position = positionAfter(rules, observations);
  const found = (earlier && repairLayout(position, earlier)) ?? findLayout(position, BUDGET);
  return found === 'unknown' && countLayouts(position)?.layouts === 0 ? 'impossible' : found;
}

/** Exact in Classic, with up to three contacts. On a board too crowded to search or count, it gives the benefit of the doubt. */
export const areImpossible = (rules: Rules, observations: readonly Observation[]): boolean =>
  fittingFleet(rules, observations) === 'impossible';
