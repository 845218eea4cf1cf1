import type { Database } from 'better-sqlite3';
import type { Settings } from '../../../contract/settings';
import { knownFleet, type Game, type Setup } from '../../../core/game/game';
import { REMEMBERED_GAMES, packLayout, type Habits } from '../../../core/game/habits';
import { modeOf, MODES } from '../../../core/game/mode';
import { COMPUTER, firedBy, PLAYER } from '../../../core/game/sides';
import type { Cell } from '../../../core/rules/grid';
import { rulesKey, type Rules } from '../../../core/rules/rules';
import { findWrecks } from '../../../core/rules/shots';
import type { GameStore } from '../games';

/** What finished games showed the computer of the player, oldest first. */
export interface OpponentMemory {
  readonly habits: Habits;
  /** The cells that the player fired at in each game, in order. */
  readonly hunts: readonly (readonly Cell[])[];
}

export const NO_MEMORY: OpponentMemory = { habits: [], hunts: [] };

/** The computer sees the player's fleet on the same terms as the player sees the computer's. */
const showedFleet = ({ setup: { rules }, shots }: Game): boolean =>
  rules.reveal || findWrecks(rules, firedBy(shots, COMPUTER)).length === rules.fleet.length;

/** It is read from the history each time, so Admiral forgets a game that is deleted. */
export function recallMemory(
  database: Database,
  games: GameStore,
  rules: Rules,
  since: number,
  until = Number.MAX_SAFE_INTEGER,
): OpponentMemory {
  const remembered = database
    .prepare<[string, number, number, number], string>(
      `SELECT game_id FROM results WHERE teaches AND rules_key = ? AND play_order > ? AND play_order < ?
       ORDER BY play_order DESC LIMIT ?`,
    )
    .pluck()
    .all(rulesKey(rules), since, until, REMEMBERED_GAMES)
    .reverse()
    .map((id) => games.load(id))
    .flatMap((stored) => (stored.ok ? [stored.value.game] : []));
  return {
    habits: remembered
      .filter(showedFleet)
      .map(({ setup }) => packLayout(knownFleet(setup, PLAYER) ?? [])),
    hunts: remembered
      .map(({ shots }) => firedBy(shots, PLAYER).map(({ cell }) => cell))
      .filter((hunt) => hunt.length > 0),
  };
}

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
  const { id, rules, habits } = setup;
  const span = spanOf(database, id);
  const { trainsOpponent } = MODES[modeOf(setup)];
  const learned = habits.length > 0 || (!rules.reveal && learning && trainsOpponent);
  if (!span || !learned) return [];
  // Ahead of the clock, only the habits can show that a forgetting came during the game.
  const forgotFirst = forgottenAt < (span.ahead && habits.length === 0 ? span.ended : span.began);
  const { hunts } = recallMemory(database, games, rules, forgotFirst ? forgottenAt : 0, span.began);
  return rules.reveal ? hunts.slice(-habits.length) : hunts;
}
