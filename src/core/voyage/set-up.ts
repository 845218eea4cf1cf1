import type { Setup } from '../game/game';
import { COMPUTER, PLAYER } from '../game/sides';
import { hideFleet } from '../opponents/hiding';
import type { Random } from '../random';
import { ok, type Result } from '../result';
import type { Layout } from '../rules/placement';
import { rulesOfSea } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import { slotLayoutOf } from '../rules/slots';
import { HABITS } from './habits';
import { NOTHING_SEEN, remembers, type VoyageMemory } from './memory';
import type { Mission } from './mission';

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
  memory = NOTHING_SEEN,
): Result<MissionSetup> {
  const { id, rules, first, habit, mark, skill, guided } = mission;
  const known = remembers(mission) ? memory : NOTHING_SEEN;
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
