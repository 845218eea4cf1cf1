import type { Database } from 'better-sqlite3';
import type { Settings } from '../../../contract/settings';
import type { Setup } from '../../../core/game/game';
import { modeOf, MODES } from '../../../core/game/mode';
import type { GameStore } from '../games';
import { recallMemory, type OpponentMemory } from './opponent-memory';
import { recallVoyage } from './voyage-memory';

interface Span {
  readonly began: number;
  readonly ended: number;
  /** 1 if the order of play had run ahead of the clock. */
  readonly ahead: number;
}

/**
 * Where one of the player's games lies in the order of play. Only its end is stored, so it is taken
 * to begin after the last earlier result that did not come while it was under way.
 */
const spanOf = (database: Database, id: string): Span | undefined =>
  database
    .prepare<[string], Span>(
      `SELECT max(started_at, coalesce((
           SELECT play_order + 1 FROM results
           WHERE play_order < games.play_order AND NOT someone_elses
             AND finished_at NOT BETWEEN games.started_at AND games.played_at
           ORDER BY play_order DESC LIMIT 1), 0)) AS began,
         play_order AS ended, play_order > played_at AS ahead
       FROM games WHERE id = ? AND NOT someone_elses`,
    )
    .get(id);

/**
 * The hunts by which Admiral hid its fleet for a stored game, as far as the history still has them.
 * Where fleets are revealed, the game holds a habit for each. Elsewhere today's settings must serve.
 */
export function huntsKnownIn(
  database: Database,
  games: GameStore,
  setup: Setup,
  { learning, forgottenAt }: Pick<Settings, 'learning' | 'forgottenAt'>,
): OpponentMemory['hunts'] {
  const { id, rules, habits, mission } = setup;
  const span = spanOf(database, id);
  if (span && mission)
    return recallVoyage(database, games, { ...mission, rules }, span.began).hunts;
  const { trainsOpponent } = MODES[modeOf(setup)];
  const learned = habits.length > 0 || (!rules.reveal && learning && trainsOpponent);
  if (!span || !learned) return [];
  // Ahead of the clock, only the habits can show that a forgetting came during the game.
  const forgotFirst = forgottenAt < (span.ahead && habits.length === 0 ? span.ended : span.began);
  const { hunts } = recallMemory(database, games, rules, forgotFirst ? forgottenAt : 0, span.began);
  return rules.reveal ? hunts.slice(-habits.length) : hunts;
}
