import type { Game, Move } from '../../core/game/game';
import { ok, refuse, type Result } from '../../core/result';
import type { SeatDriver } from '../match/seats';
import type { Exchanges } from './exchanges';
import type { Exchange } from './protocol/exchange';
import { fire, resign } from './protocol/steps';

/** The seat of a friend at another computer. A move against it is a message, saved and then sent. */
export class RemoteSeat implements SeatDriver {
  /** Sends messages from number `first` on. With no connection, they go at the next one. */
  send: ((exchange: Exchange, first: number) => void) | undefined;

  constructor(private readonly exchanges: Exchanges) {}

  record({ setup }: Game, move: Move): Result<Game> {
    return this.append(setup.id, (exchange) => {
      if (move.kind === 'fire') return fire(exchange, move.cells);
      return move.kind === 'resign'
        ? resign(exchange)
        : refuse('bad-request', { detail: move.kind });
    });
  }

  /** Call it within the write guard. */
  append(id: string, step: (exchange: Exchange) => Result<Exchange>): Result<Game> {
    const held = this.exchanges.load(id);
    if (!held.ok) return held;
    const next = step(held.value);
    if (!next.ok) return next;
    const game = this.exchanges.save(next.value);
    this.send?.(next.value, held.value.sent.length);
    return ok(game);
  }
}
