import { isBad, assess, type Assessment } from '../../analysis/grading';
import type { Odds } from '../../analysis/odds';
import type { Cell } from '../../rules/grid';
import { targetShip } from '../../rules/objective';
import type { Rules } from '../../rules/rules';
import { openCells, type Observation } from '../../rules/shots';
import type { Evidence, Reason } from './schema';
import type { ShotComparison, ReasonFinder } from './shot-comparison';
import {
  leftDamage,
  offLine,
  tightFit,
  diagonalToHit,
  weakerLead,
  withinReach,
  wrongSide,
} from './damage';
import { boatsOnly, corneredShip, keepingApart, littleRoom, noRoom, ruledOut } from './search';
import { isFollowUp, boardFactsOf, unresolvedBeside, type BoardFacts } from './board-facts';

/** The most telling first. */
const FINDERS: readonly ReasonFinder[] = [
  diagonalToHit,
  leftDamage,
  noRoom,
  offLine,
  wrongSide,
  weakerLead,
  withinReach,
  ruledOut,
  tightFit,
];

/** Never for a shot at a damaged ship, whose lesson is not one of searching. */
const SEARCH_FINDERS: readonly ReasonFinder[] = [boatsOnly, littleRoom, corneredShip, keepingApart];

/** These quote no count of ways. */
const ROUGH_FINDERS: readonly ReasonFinder[] = [diagonalToHit, leftDamage, ruledOut];

/** These stay true when the facts are those of one named ship. */
const TARGET_FINDERS: readonly ReasonFinder[] = [
  diagonalToHit,
  leftDamage,
  offLine,
  wrongSide,
  corneredShip,
];

function findersFor(facts: BoardFacts, cell: Cell): readonly ReasonFinder[] {
  if (targetShip(facts.rules.objective) !== undefined)
    return facts.isExact ? TARGET_FINDERS : [diagonalToHit, leftDamage];
  if (!facts.isExact) return ROUGH_FINDERS;
  return isFollowUp(facts, cell) ? FINDERS : [...FINDERS, ...SEARCH_FINDERS];
}

function evidenceOf(facts: BoardFacts, choice: ShotComparison): Evidence {
  for (const find of findersFor(facts, choice.cell)) {
    const evidence = find(facts, choice);
    if (evidence) return evidence;
  }
  return { code: 'likelier' };
}

/** Whether `evidence` adds up the ways of two ships that share a name. */
function countsNamesakes({ afloat }: BoardFacts, evidence: Evidence): boolean {
  if (!('there' in evidence) || 'ship' in evidence) return false;
  const counted = 'hits' in evidence.there || evidence.code === 'boats-only' ? 2 : 1;
  const names = afloat.filter(({ length }) => length >= counted).map(({ name }) => name);
  return new Set(names).size < names.length;
}

/**
 * Why the shot at `cell` was bad, or null if it was not. `known` is the shooter's answers before
 * the `move` that holds it, and `odds` are those that it was assessed by.
 */
export function reasonFor(
  rules: Rules,
  known: readonly Observation[],
  move: readonly Cell[],
  cell: Cell,
  odds: Pick<Odds, 'chances'> & { readonly learned?: boolean; readonly assumesHabit?: true },
  assessment: Assessment,
): Reason | null {
  const { chance, rival } = assessment;
  if (!rival || !isBad(assessment)) return null;
  const facts = boardFactsOf(rules, known);
  // Odds that draw on habits may be any distance from the layouts' shares.
  const margin = odds.learned ? 1 : (assessment.margin ?? 0);
  const choice = { cell, chance, better: rival.cell, betterChance: rival.chance, move, margin };
  const shot = { cell, better: rival.cell, waste: wasteOf(facts, choice, odds.chances) };
  const evidence = evidenceOf(facts, choice);
  // The habit may have ruled out a cell that the answers leave open.
  if (odds.assumesHabit && evidence.code === 'ruled-out') return { code: 'likelier', ...shot };
  return { ...evidence, ...shot, ...(countsNamesakes(facts, evidence) && { namesakes: true }) };
}

/** Assesses the shot at `cell`, one of a `move` made after `known`, and says why if it was bad. */
export function judge(
  rules: Rules,
  known: readonly Observation[],
  move: readonly Cell[],
  cell: Cell,
  odds: Odds & { readonly margin?: number; readonly learned?: boolean },
): Assessment & { readonly reason?: Reason } {
  const assessment = assess(odds, openCells(rules, known), move, cell);
  const reason = reasonFor(rules, known, move, cell, odds, assessment);
  return reason ? { ...assessment, reason } : assessment;
}

/** A poor shot still tells something. Fitted to `npm run bench -- reasons --costs`. */
const SHARE_WASTED = 0.7;

/** Roughly how many shots a choice added to the hunt. */
function wasteOf(facts: BoardFacts, choice: ShotComparison, chances: readonly number[]): number {
  const { cell, chance, betterChance } = choice;
  if (chance === 0) return 1;
  // A search made too early is only as bad as it is beside the best search, which was still to come.
  const isSearch = (each: number): boolean => unresolvedBeside(facts, each).length === 0;
  const searches = openCells(facts.rules, facts.observations).filter(isSearch);
  const best = isSearch(cell) ? Math.max(...searches.map((each) => chances[each]!)) : betterChance;
  return SHARE_WASTED * (1 - chance / best);
}
