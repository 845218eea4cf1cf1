import { isBad, type Assessment } from '../analysis/grading';
import type { Odds } from '../analysis/odds';
import type { Cell } from '../rules/grid';
import type { Rules } from '../rules/rules';
import type { Shot } from '../rules/shots';
import type { Reason } from './reason';
import type { Finder } from './reasons/choice';
import {
  leftDamage,
  offLine,
  touching,
  weakerLead,
  withinReach,
  wrongSide,
} from './reasons/damage';
import { boatsOnly, corneredShip, keepingApart, littleRoom, noRoom } from './reasons/search';
import { surveyOf } from './reasons/survey';
import { wasteOf } from './reasons/waste';

/** The most telling first. */
const FINDERS: readonly Finder[] = [
  touching,
  leftDamage,
  noRoom,
  offLine,
  wrongSide,
  weakerLead,
  withinReach,
  boatsOnly,
  littleRoom,
  corneredShip,
  keepingApart,
];

/**
 * Why the shot at `cell` was bad, or null if it was not. `known` is the shooter's answers before
 * the `move` that holds it, and `odds` are those that it was assessed by.
 */
export function reasonFor(
  rules: Rules,
  known: readonly Shot[],
  move: readonly Cell[],
  cell: Cell,
  odds: Pick<Odds, 'chances'>,
  assessment: Assessment,
): Reason | null {
  const { chance, rival } = assessment;
  if (!rival || !isBad(assessment)) return null;
  const survey = surveyOf(rules, known);
  const choice = { cell, chance, better: rival.cell, betterChance: rival.chance, move };
  const shot = { cell, better: rival.cell, waste: wasteOf(survey, choice, odds.chances) };
  for (const find of FINDERS) {
    const evidence = find(survey, choice);
    if (evidence) return { ...evidence, ...shot };
  }
  return { code: 'likelier', ...shot };
}
