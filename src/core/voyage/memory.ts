// What an enemy that has watched the voyage knows of the player.
import { knownFleet, type Game } from '../game/game';
import { packLayout, REMEMBERED_GAMES, type Habits } from '../game/habits';
import { firedBy, PLAYER } from '../game/sides';
import type { FiringOrder } from '../opponents/hiding/past-hunts';
import { rulesOfSea, type Rules } from '../rules/rules';
import { HABITS } from './habits';
import type { MissionTerms } from './mission';
import { MISSIONS } from './missions';

/** The player's fleets and shots in earlier tries, oldest first. */
export interface VoyageMemory {
  readonly habits: Habits;
  readonly hunts: readonly FiringOrder[];
}

export const NOTHING_SEEN: VoyageMemory = { habits: [], hunts: [] };

/** Whether the enemy needs `memoryOf` the voyage. */
export const remembers = ({ habit }: MissionTerms): boolean =>
  Boolean(habit && HABITS[habit].remembers);

const lengthsOf = (rules: Rules): string =>
  rulesOfSea(rules, PLAYER)
    .fleet.map(({ length }) => length)
    .join();

/**
 * What an enemy can use of finished tries, given oldest first: the shots on a board like its own,
 * and the fleets like this mission's that the player placed there by choice.
 */
export function memoryOf(rules: Rules, tries: readonly Game[]): VoyageMemory {
  const alike = tries.filter(
    ({ setup }) => setup.rules.size === rules.size && !setup.rules.islands?.length,
  );
  const placed = alike.filter(
    ({ setup }) =>
      lengthsOf(setup.rules) === lengthsOf(rules) &&
      MISSIONS.some(({ id, playerPlaces }) => playerPlaces && id === setup.mission?.id),
  );
  return {
    habits: placed
      .map(({ setup }) => packLayout(knownFleet(setup, PLAYER)!))
      .slice(-REMEMBERED_GAMES),
    hunts: alike
      .map(({ shots }) => firedBy(shots, PLAYER).map(({ cell }) => cell))
      .filter((hunt) => hunt.length > 0)
      .slice(-REMEMBERED_GAMES),
  };
}
