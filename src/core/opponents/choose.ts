import { unresolvedHits } from '../analysis/deductions';
import type { Expectation, Habits } from '../game/habits';
import type { Level } from '../game/sides';
import type { Knowledge } from '../game/view';
import { createRandom, type Random } from '../random';
import { neighboursOf, type Cell } from '../rules/grid';
import { openCells } from '../rules/shots';
import type { Attack } from '../rules/weapons';
import { admiral, armedAdmiral } from './admiral';
import { buyDearest, buyOnWhim, buyToSearch, type Buyer } from './buying';
import { captain, patternHunter } from './captain';

/** How one level fires: it picks `knowledge.due` different open cells. */
type Strategy = (
  knowledge: Knowledge,
  random: Random,
  habits: Habits,
  expects?: Expectation,
) => Cell[];

/** Fires at random, never twice at one cell. */
const cadet: Strategy = ({ rules, observations, due }, random) =>
  random.shuffled(openCells(rules, observations)).slice(0, due);

/** Hunt and target: fires at random, then all round a hit until its ship is sunk. */
const lieutenant: Strategy = ({ rules, observations, due }, random) => {
  const targets = new Set(
    [...unresolvedHits(rules, observations)].flatMap((hit) => neighboursOf(rules.size, hit)),
  );
  const open = random.shuffled(openCells(rules, observations));
  return [...new Set([...open.filter((cell) => targets.has(cell)), ...open])].slice(0, due);
};

const STRATEGIES: Record<Level, Strategy> = { cadet, lieutenant, captain, admiral };

export interface MoveRequest {
  readonly level: Level;
  readonly seed: number;
  readonly knowledge: Knowledge;
  readonly habits: Habits;
  readonly expects?: Expectation;
  /** A fixed order in which to search, in place of the level's own way of firing. */
  readonly search?: readonly Cell[];
}

/** The cells that a level fires at when it buys no weapon. */
export function chooseShots(request: MoveRequest): Cell[] {
  const { level, seed, knowledge, habits, expects, search } = request;
  const random = createRandom(seed, knowledge.observations.length);
  if (search) return patternHunter(knowledge, search, random);
  return STRATEGIES[level](knowledge, random, habits, expects);
}

const BUYERS: Record<Exclude<Level, 'admiral'>, Buyer> = {
  cadet: buyOnWhim,
  lieutenant: buyDearest,
  captain: buyToSearch,
};

/** The same request always gets the same move, so reopening a game cannot change a reply. */
export function chooseMove(request: MoveRequest): Attack {
  const { level, seed, knowledge, habits, expects } = request;
  if (!knowledge.arsenal) return { cells: chooseShots(request) };
  const random = createRandom(seed, knowledge.observations.length);
  if (level === 'admiral') return armedAdmiral(knowledge, random, habits, expects);
  const [shot] = STRATEGIES[level](knowledge, random, habits);
  return BUYERS[level](knowledge, shot!, random);
}
