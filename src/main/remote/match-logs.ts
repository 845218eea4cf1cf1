import { randomBytes } from 'node:crypto';
import { viewOf, type Game } from '../../core/game/game';
import { PLAYER } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import type { Layout } from '../../core/rules/placement';
import type { PlayClock } from '../match/play-clock';
import type { RemoteGameStore } from '../store/remote-games';
import { matchLogSchema, isComplete, type MatchLog, type Secrets } from './protocol/match-log';
import { gameOf } from './protocol/game-from-log';

/** How many games with one friend are synced unasked. This is how a late fleet or resignation arrives. */
const GAMES_SYNCED = 10;

export const playersView = (log: MatchLog): View => viewOf(gameOf(log), PLAYER);

const randomHex = (): string => randomBytes(32).toString('hex');

export const newSecrets = (layout: Layout): Secrets => ({
  layout,
  salt: randomHex(),
  coin: randomHex(),
});

/** Loads and saves match logs. None is cached, so memory can never be ahead of the database. */
export class MatchLogs {
  constructor(
    readonly store: RemoteGameStore,
    private readonly clock: PlayClock,
  ) {}

  load(id: string): Result<MatchLog> {
    const text = this.store.log(id);
    if (text === undefined) return refuse('no-such-game');
    try {
      return ok(matchLogSchema.parse(JSON.parse(text)));
    } catch {
      return refuse('unreadable-game', { id });
    }
  }

  /** A friend is told nothing of a game that is not theirs. */
  loadShared(id: string, friendKey: string): MatchLog | undefined {
    const log = this.load(id);
    return log.ok && log.value.friend.key === friendKey ? log.value : undefined;
  }

  /** The latest games with a friend for which messages are still due. */
  unsettledWith(friendKey: string): MatchLog[] {
    return this.store
      .awaitingAckWith(friendKey, GAMES_SYNCED)
      .flatMap((id) => this.loadShared(id, friendKey) ?? []);
  }

  /**
   * Call it in the same guarded write as the `load` before it. A game that is not on screen takes
   * none of the time played, which may be another game's.
   */
  save(log: MatchLog, { onScreen = true } = {}): Game {
    const game = gameOf(log);
    this.store.save({
      game,
      log: JSON.stringify(log),
      complete: isComplete(log),
      now: this.clock.now(),
      lap: () => (onScreen ? this.clock.lap() : 0),
    });
    return game;
  }
}
