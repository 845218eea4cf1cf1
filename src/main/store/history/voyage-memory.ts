import type { Database } from 'better-sqlite3';
import { valueOf } from '../../../core/result';
import type { Rules } from '../../../core/rules/rules';
import { memoryOf, NOTHING_SEEN, remembers, type VoyageMemory } from '../../../core/voyage/memory';
import type { MissionTerms } from '../../../core/voyage/mission';
import type { GameStore } from '../games';

/** Each is replayed, and only some are on a board like the enemy's. */
const WATCHED_TRIES = 60;

/** What a mission's enemy has seen of the player's latest tries, before `until` in the order of play. */
export function recallVoyage(
  database: Database,
  games: GameStore,
  mission: MissionTerms & { readonly rules: Rules },
  until = Number.MAX_SAFE_INTEGER,
): VoyageMemory {
  if (!remembers(mission)) return NOTHING_SEEN;
  const tries = database
    .prepare<[number, number], string>(
      `SELECT game_id FROM results WHERE mission IS NOT NULL AND NOT someone_elses AND play_order < ?
       ORDER BY play_order DESC LIMIT ?`,
    )
    .pluck()
    .all(until, WATCHED_TRIES)
    .reverse()
    .flatMap((id) => valueOf(games.loadFinished(id)) ?? []);
  return memoryOf(mission.rules, tries);
}
