import { dailyPar } from '../../core/challenges/par';
import type { Level } from '../../core/game/sides';
import { chooseMove } from '../../core/opponents/choose';
import { hideFleet } from '../../core/opponents/hiding';
import { createRandom } from '../../core/random';
import type { Result } from '../../core/result';
import type { Cell } from '../../core/rules/grid';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import type { VoyageMemory } from '../../core/voyage/memory';
import type { Mission } from '../../core/voyage/mission';
import { setUpMission, type MissionSetup } from '../../core/voyage/set-up';
import { exposeApi } from '../workers/expose';

export interface HideRequest {
  readonly level: Level;
  readonly rules: Rules;
  readonly hunts: readonly (readonly Cell[])[];
  readonly seed: number;
}

const api = {
  chooseMove,
  dailyPar,
  hide: ({ level, rules, hunts, seed }: HideRequest): Result<Layout> =>
    hideFleet(level, rules, hunts, createRandom(seed)),
  setUpMission: (
    seed: number,
    mission: Mission,
    memory: VoyageMemory,
    own?: Layout,
  ): Result<MissionSetup> => setUpMission(mission, createRandom(seed), own, memory),
};
export type OpponentWorker = typeof api;

exposeApi(api);
