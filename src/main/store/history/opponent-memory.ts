import type { Database } from 'better-sqlite3';
import { knownFleet, type Game } from '../../../core/game/game';
import { REMEMBERED_GAMES, packLayout, type Habits } from '../../../core/game/habits';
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
