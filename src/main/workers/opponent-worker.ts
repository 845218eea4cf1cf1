import type { Cell } from '../engine/grid';
import type { Layout } from '../engine/placement';
import { createRandom } from '../engine/random';
import type { Result } from '../engine/result';
import type { Rules } from '../engine/rules';
import type { Level } from '../engine/sides';
import { chooseMove } from '../opponents/choose';
import { hideFleet } from '../opponents/hiding';
import { serve } from './serve';

export interface HideRequest {
  readonly level: Level;
  readonly rules: Rules;
  readonly hunts: readonly (readonly Cell[])[];
  readonly seed: number;
}

const api = {
  chooseMove,
  hide: ({ level, rules, hunts, seed }: HideRequest): Result<Layout> =>
    hideFleet(level, rules, hunts, createRandom(seed)),
};
export type OpponentWorker = typeof api;

serve(api);
