import type { Game, Move } from '../../core/game/game';
import { ok, refuse, type Result } from '../../core/result';
import type { SeatDriver } from '../match/seats';
import type { MatchLogs } from './match-logs';
import type { MatchLog } from './protocol/match-log';
import { fire, resign } from './protocol/steps';

/** The seat of a friend at another computer. A move against it is a message, saved and then sent. */
export class RemoteSeat implements SeatDriver {
  /** Sends messages from number `first` on. With no connection, they go at the next one. */
  send: ((log: MatchLog, first: number) => void) | undefined;

  constructor(private readonly logs: MatchLogs) {}

  record({ setup }: Game, move: Move): Result<Game> {
    return this.append(setup.id, (log) => {
      if (move.kind === 'fire') return fire(log, move);
      return move.kind === 'resign' ? resign(log) : refuse('bad-request', { detail: move.kind });
    });
  }

  /** Call it within the write guard. */
  append(id: string, step: (log: MatchLog) => Result<MatchLog>): Result<Game> {
    const held = this.logs.load(id);
    if (!held.ok) return held;
    const next = step(held.value);
    if (!next.ok) return next;
    const game = this.logs.save(next.value);
    this.send?.(next.value, held.value.sent.length);
    return ok(game);
  }
}
