// Whole games, as an import, an export or a repair moves them between files.
import type { Database } from 'better-sqlite3';
import type { Game } from '../../core/game/game';
import { dailyOf } from './games';
import { wasLate } from './lateness';
import type { Notes } from './notes';
import { recordResult } from './results';

export interface PortableGame {
  readonly game: Game;
  readonly startedAt: number;
  readonly playedAt: number;
  readonly playMs: number;
  readonly someoneElses: boolean;
  /** Left out by a source too old to say, and then judged by the times. */
  readonly late?: boolean;
  /** Its place in the order of play, where that is later than `playedAt`. */
  readonly order?: number;
  readonly pencil?: Notes;
  /** A remote game's `exchange` and `unsettled` columns. An export has neither. */
  readonly matchLog?: string | null;
  readonly awaitingAck?: boolean;
}

/** Stores a game and its result, in place of any game with its id. Call it in a transaction. */
export function putGame(database: Database, portable: PortableGame): void {
  const { game, startedAt, playedAt, playMs, late } = portable;
  const daily = dailyOf(game.setup);
  database
    .prepare(
      `REPLACE INTO games VALUES (:id, :finished, :startedAt, :playedAt, :playMs, :setup, :moves,
         :pencil, :order, :someoneElses, :daily, :late, :matchLog, :unsettled)`,
    )
    .run({
      id: game.setup.id,
      finished: Number(game.outcome !== null),
      startedAt,
      playedAt,
      playMs,
      setup: JSON.stringify(game.setup),
      moves: JSON.stringify(game.moves),
      pencil: JSON.stringify(portable.pencil ?? [[], []]),
      order: Math.max(portable.order ?? 0, playedAt),
      someoneElses: Number(portable.someoneElses),
      daily,
      late: Number(daily !== null && (late ?? wasLate(daily, startedAt, playedAt))),
      matchLog: portable.matchLog ?? null,
      unsettled: Number(
        game.hunt ? game.hunt.open && !portable.someoneElses : !!portable.awaitingAck,
      ),
    });
  if (game.outcome) recordResult(database, game);
}
