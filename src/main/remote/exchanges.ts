import { randomBytes } from 'node:crypto';
import { viewOf, type Game } from '../../core/game/game';
import { PLAYER } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import type { Layout } from '../../core/rules/placement';
import type { PlayClock } from '../match/play-clock';
import type { RemoteGameStore } from '../store/remote-games';
import { exchangeSchema, isSettled, type Exchange, type Secrets } from './protocol/exchange';
import { gameOf } from './protocol/record';

export const playersView = (exchange: Exchange): View => viewOf(gameOf(exchange), PLAYER);

const newSecret = (): string => randomBytes(32).toString('hex');

export const newSecrets = (layout: Layout): Secrets => ({
  layout,
  salt: newSecret(),
  coin: newSecret(),
});

/** Exchanges as the database holds them. None is kept in memory, so none can run ahead of it. */
export class Exchanges {
  constructor(
    readonly store: RemoteGameStore,
    private readonly clock: PlayClock,
  ) {}

  load(id: string): Result<Exchange> {
    const text = this.store.exchange(id);
    if (text === undefined) return refuse('no-such-game');
    try {
      return ok(exchangeSchema.parse(JSON.parse(text)));
    } catch {
      return refuse('unreadable-game', { id });
    }
  }

  /** A friend is told nothing of a game that is not theirs. */
  loadShared(id: string, friendKey: string): Exchange | undefined {
    const exchange = this.load(id);
    return exchange.ok && exchange.value.friend.key === friendKey ? exchange.value : undefined;
  }

  /** Call it within the write guard, as the load that it follows. */
  save(exchange: Exchange): Game {
    const game = gameOf(exchange);
    this.store.save({
      game,
      exchange: JSON.stringify(exchange),
      settled: isSettled(exchange),
      now: this.clock.now(),
      lap: () => this.clock.lap(),
    });
    return game;
  }
}
