import { openCells } from '../../rules/shots';
import type { Choice } from './choice';
import { looseBeside, type Survey } from './survey';

/** A poor shot still tells something. Fitted to `npm run bench:reasons -- --costs`. */
const SHARE_WASTED = 0.7;

/** Roughly how many shots a choice added to the hunt. */
export function wasteOf(survey: Survey, choice: Choice, chances: readonly number[]): number {
  const { cell, chance, betterChance } = choice;
  if (chance === 0) return 1;
  // A search made too early is only as bad as it is beside the best search, which was still to come.
  const isSearch = (each: number): boolean => looseBeside(survey, each).length === 0;
  const searches = openCells(survey.rules, survey.shots).filter(isSearch);
  const best = isSearch(cell) ? Math.max(...searches.map((each) => chances[each]!)) : betterChance;
  return SHARE_WASTED * (1 - chance / best);
}
