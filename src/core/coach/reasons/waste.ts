import { openCells } from '../../rules/shots';
import type { Choice } from './choice';
import { looseBeside, type Survey } from './survey';

/** Roughly how many shots a choice added to the hunt. */
export function wasteOf(survey: Survey, choice: Choice, chances: readonly number[]): number {
  const { cell, chance, betterChance } = choice;
  if (chance === 0) return 1;
  const isSearch = (each: number): boolean => looseBeside(survey, each).length === 0;
  const searches = openCells(survey.rules, survey.shots).filter(isSearch);
  const best = isSearch(cell) ? Math.max(...searches.map((each) => chances[each]!)) : betterChance;
  return 1 - chance / best;
}
