import type { Habits } from '../game/habits';
import type { Level } from '../game/sides';
import type { Intel } from '../game/view';
import { createRandom, type Random } from '../random';
import type { Cell } from '../rules/grid';
import { admiral } from './admiral';
import { cadet } from './cadet';
import { captain } from './captain';
import { lieutenant } from './lieutenant';

/** Picks `intel.due` different open cells. */
export type Opponent = (intel: Intel, random: Random, habits: Habits) => Cell[];

const OPPONENTS: Record<Level, Opponent> = { cadet, lieutenant, captain, admiral };

export interface MoveRequest {
  readonly level: Level;
  readonly seed: number;
  readonly intel: Intel;
  readonly habits: Habits;
}

/** The same request always gets the same move, so reopening a game cannot change a reply. */
export function chooseMove({ level, seed, intel, habits }: MoveRequest): Cell[] {
  return OPPONENTS[level](intel, createRandom(seed, intel.shots.length), habits);
}
