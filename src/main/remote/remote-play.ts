import { randomInt } from 'node:crypto';
import type { Phrase, ConnectionMode } from '../../contract/remote';
import { BASE } from '../../core/challenges/symbols';
import { viewOf } from '../../core/game/game';
import { PLAYER } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import { packFleet } from '../../core/rules/packing';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import { newSecrets, playersView } from './match-logs';
import type { PeerSession, PeerSessionDeps } from './peer-session';
import type { Network } from './networks/network';
import { hasEnded, isUnderWay, createMatchLog, type MatchLog } from './protocol/match-log';
import { gameIdAfter } from './protocol/hashes';
import {
  deriveFromInvitation,
  formatInvitation,
  parseInvitation,
  SECRET_SYMBOLS,
} from './protocol/invitation';
import { publicKeyOf } from './protocol/keys';
import { commit } from './protocol/steps';
import type { RemoteSeat } from './remote-seat';
import { NetworkSession } from './network-session';

export interface RemotePlayDeps extends PeerSessionDeps {
  readonly seat: RemoteSeat;
  readonly playerName: () => string;
  readonly openNetwork: (reach: ConnectionMode) => Result<Network>;
}

/**
 * What the player can do with a friend at another computer. Sockets are open only during a network
 * session.
 */
export class RemotePlay {
  #session: NetworkSession | undefined;
  /** Sessions begin and end one at a time, in the order asked. */
  #changes: Promise<unknown> = Promise.resolve();

  /** The game of the player's latest invitation. */
  #invited: string | undefined;

  constructor(private readonly deps: RemotePlayDeps) {
    deps.seat.send = (log, first) => this.#session?.peerSession?.send(log, first);
  }

  async invite(rules: Rules, reach: ConnectionMode): Promise<Result<string>> {
    const packed = packFleet(rules);
    if (!packed.ok) return packed;
    const session = await this.#sessionFor(reach, (it) => !it.peerSession);
    if (!session.ok) return session;
    const invitation = {
      reach,
      secret: Array.from({ length: SECRET_SYMBOLS }, () => randomInt(BASE)),
    };
    this.#invited = deriveFromInvitation(invitation).game;
    const waiting = await this.#unlessLeft(session.value, session.value.host(invitation, rules));
    return waiting.ok ? ok(formatInvitation(invitation)) : waiting;
  }

  withdraw(): void {
    this.#session?.withdraw();
  }

  /** An invitation that this player has used already leads back to its game, while that lasts. */
  async join(code: string): Promise<Result<View>> {
    const invitation = parseInvitation(code);
    if (!invitation.ok) return invitation;
    const { logs } = this.deps;
    const { game } = deriveFromInvitation(invitation.value);
    const held = logs.load(game);
    if (held.ok && !hasEnded(held.value)) return ok(playersView(held.value));
    if (logs.store.isTaken(game)) return refuse('invitation-used');
    if (game === this.#invited) return refuse('invitation-own');
    const session = await this.#sessionFor(invitation.value.reach, () => false);
    return session.ok
      ? this.#unlessLeft(session.value, session.value.join(invitation.value))
      : session;
  }

  /**
   * The first status is sent as an event, like the later ones, since a reply could arrive out of
   * order with them.
   */
  async meet(id: string): Promise<Result<null>> {
    const { logs, emit } = this.deps;
    const log = logs.load(this.#current(id));
    if (!log.ok) return log;
    const { reach, friend, rules, invitation, received } = log.value;
    const session = await this.#sessionFor(reach, (it) => it.peerSession?.friendKey === friend.key);
    if (!session.ok) return session;
    // Until a guest has been heard from, the invitation may be all that their app has.
    if (!session.value.peerSession && invitation && received.length === 0)
      void this.#unlessLeft(
        session.value,
        session.value.host({ reach, secret: invitation }, rules),
      );
    // An offer can be replaced while its screen is opening.
    const current = logs.load(this.#current(id));
    if (!current.ok) return current;
    if (current.value.id !== id) emit('offerReplaced', { id, view: playersView(current.value) });
    emit('friendChanged', session.value.meet(current.value).status);
    return ok(null);
  }

  leave(): Promise<void> {
    return this.#enqueue(() => this.#endSession());
  }

  async place(id: string, layout: Layout): Promise<Result<View>> {
    const { seat, write } = this.deps;
    const game = await write(() =>
      seat.append(this.#current(id), (log) => commit(log, newSecrets(layout))),
    );
    return game.ok ? ok(viewOf(game.value, PLAYER)) : game;
  }

  /**
   * Both apps derive the same id for the next game, so two simultaneous requests make one rematch.
   */
  rematch(id: string): Promise<Result<View>> {
    const { logs, write } = this.deps;
    return write(() => {
      const last = logs.load(this.#current(id));
      if (!last.ok) return last;
      const met = this.#session?.peerSession;
      const peerSession = met?.friendKey === last.value.friend.key ? met : undefined;
      const next = this.#gameAfter(last.value, peerSession);
      if (!next.ok) return next;
      peerSession?.open(next.value);
      return ok(playersView(next.value));
    });
  }

  sendPhrase(phrase: Phrase): void {
    this.#session?.peerSession?.sendPhrase(phrase);
  }

  #current(id: string): string {
    return this.#session?.peerSession?.offers.current(id) ?? id;
  }

  /** The game that the friend offers, or else the first from `last` on that is new or under way. */
  #gameAfter(last: MatchLog, peerSession: PeerSession | undefined): Result<MatchLog> {
    const { logs, playerName } = this.deps;
    const { friend, player, reach } = last;
    const offer = peerSession?.status.offer;
    const rules = offer?.rules ?? last.rules;
    if (offer && !packFleet(rules).ok) return refuse('friend-unintelligible');
    let id = offer?.id ?? last.id;
    for (; logs.store.isTaken(id); id = gameIdAfter(id)) {
      const held = logs.loadShared(this.#current(id), friend.key);
      if (held && isUnderWay(held)) return ok(held);
    }
    const seats = peerSession?.seats ?? { player: { ...player, name: playerName() }, friend };
    const next = createMatchLog({ id, rules, reach, ...seats, invitation: null, rematch: true });
    logs.save(next);
    return ok(next);
  }

  /** The current session if it has this connection mode and is reusable, or else a new one. */
  #sessionFor(
    reach: ConnectionMode,
    isReusable: (session: NetworkSession) => boolean,
  ): Promise<Result<NetworkSession>> {
    const { logs, write, playerName, openNetwork } = this.deps;
    return this.#enqueue(async () => {
      if (this.#session?.reach === reach && isReusable(this.#session)) return ok(this.#session);
      await this.#endSession();
      const seed = await write(() => logs.store.identitySeed());
      const network = openNetwork(reach);
      if (!network.ok) return network;
      const identity = {
        seed,
        key: publicKeyOf(seed),
        get name(): string {
          return playerName();
        },
      };
      return ok((this.#session = new NetworkSession(this.deps, reach, network.value, identity)));
    });
  }

  /**
   * Once the player has left a session, its work is refused as stale, and its errors are not
   * reported.
   */
  async #unlessLeft<T>(session: NetworkSession, work: Promise<Result<T>>): Promise<Result<T>> {
    const result = await work.catch((error: unknown) =>
      this.#session === session ? this.deps.report(error) : refuse('stale-request'),
    );
    return this.#session === session ? result : refuse('stale-request');
  }

  async #endSession(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    await session?.leave();
  }

  #enqueue<T>(change: () => Promise<T>): Promise<T> {
    const changed = this.#changes.then(change);
    this.#changes = Promise.allSettled([changed]);
    return changed;
  }
}
