import type { Expectation, Habits } from '../game/habits';
import type { Level } from '../game/sides';
import type { Knowledge } from '../game/view';
import { createRandom } from '../random';
import type { Cell } from '../rules/grid';
import { admiral } from './admiral';
import { cadet } from './cadet';
import { captain } from './captain';
import { lieutenant } from './lieutenant';
import type { Strategy } from './strategy';

const STRATEGIES: Record<Level, Strategy> = { cadet, lieutenant, captain, admiral };

export interface MoveRequest {
  readonly level: Level;
  readonly seed: number;
  readonly knowledge: Knowledge;
  readonly habits: Habits;
  readonly expects?: Expectation;
}

/** The same request always gets the same move, so reopening a game cannot change a reply. */
export function chooseMove({ level, seed, knowledge, habits, expects }: MoveRequest): Cell[] {
  return STRATEGIES[level](
    knowledge,
    createRandom(seed, knowledge.observations.length),
    habits,
    expects,
  );
}
