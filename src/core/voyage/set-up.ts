import { knownFleet, type Game, type Setup } from '../game/game';
import { packLayout, REMEMBERED_GAMES, type Habits } from '../game/habits';
import { COMPUTER, firedBy, PLAYER } from '../game/sides';
import { hideFleet } from '../opponents/hiding';
import type { FiringOrder } from '../opponents/hiding/past-hunts';
import type { Random } from '../random';
import { ok, type Result } from '../result';
import type { Layout } from '../rules/placement';
import { rulesOfSea, type Rules } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import { slotLayoutOf } from '../rules/slots';
import { HABITS } from './habits';
import type { Mission } from './mission';
import { MISSIONS } from './missions';

/** The player's fleets and shots in earlier tries, oldest first. */
export interface VoyageMemory {
  readonly habits: Habits;
  readonly hunts: readonly FiringOrder[];
}

const NOTHING: VoyageMemory = { habits: [], hunts: [] };

/** Whether the enemy needs `memoryOf` the voyage. */
export const remembers = ({ habit }: Mission): boolean => Boolean(habit && HABITS[habit].remembers);

const lengthsOf = (rules: Rules): string =>
  rulesOfSea(rules, PLAYER)
    .fleet.map(({ length }) => length)
    .join();

/**
 * What an enemy can use of finished tries, given oldest first: the shots on a board like its own,
 * and the fleets like this mission's that the player placed there by choice.
 */
export function memoryOf({ rules }: Mission, tries: readonly Game[]): VoyageMemory {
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

/** Rejection sampling, so every layout that keeps the habit is equally likely. */
function enemyFleet(mission: Mission, random: Random, { hunts }: VoyageMemory): Result<Layout> {
  const rules = rulesOfSea(mission.rules, COMPUTER);
  const keepsHabit = mission.habit && HABITS[mission.habit].lays?.(rules);
  if (!keepsHabit) return hideFleet(mission.level, rules, hunts, random);
  for (;;) {
    const drawn = randomLayout(rules, random);
    if (!drawn.ok || keepsHabit(slotLayoutOf(rules, drawn.value))) return drawn;
  }
}

export type MissionSetup = Omit<Setup, 'id' | 'seed' | 'players'>;

/** Draws a try's fleets. The player's is drawn too, unless its `layout` is given. */
export function setUpMission(
  mission: Mission,
  random: Random,
  layout?: Layout,
  memory = NOTHING,
): Result<MissionSetup> {
  const { id, rules, first, habit, mark, skill, guided } = mission;
  const known = remembers(mission) ? memory : NOTHING;
  const enemy = enemyFleet(mission, random, known);
  if (!enemy.ok) return enemy;
  const own = layout ? ok(layout) : randomLayout(rulesOfSea(rules, PLAYER), random);
  if (!own.ok) return own;
  return ok({
    rules,
    first,
    layouts: [own.value, enemy.value],
    habits: known.habits,
    challenge: null,
    mission: { id, ...(habit && { habit }), mark, skill, ...(guided && { guided }) },
  });
}
