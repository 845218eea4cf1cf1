import type { Cell } from '../engine/grid';
import type { Habits } from '../engine/habits';
import { createRandom, type Random } from '../engine/random';
import type { Level } from '../engine/sides';
import type { Intel } from '../engine/view';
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
