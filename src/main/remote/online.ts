import { setTimeout as delay } from 'node:timers/promises';
import type { ConnectionMode, IssuedInvitation, OnlineStatus } from '../../contract/remote';
import type { Friend } from '../../core/game/sides';
import { ok, refuse, unwrap, type Refusal, type Result } from '../../core/result';
import type { InvitationStore } from '../store/invitations';
import type { Emit } from './inbox';
import { acceptGuests, connectToHost } from './invitations';
import type { Network } from './networks/network';
import { PeerSession, type PeerSessionDeps } from './peer-session';
import type { GameTerms } from './protocol/hashes';
import { deriveFromInvitation, parseInvitation, type Invitation } from './protocol/invitation';
import { createMatchLog, type MatchLog } from './protocol/match-log';

/** A host never dials, so it polls to find out that it is unreachable. */
const CHECK_MS = 2000;
/** With no invitation open and nothing wrong, only one check in this many is made. */
const IDLE_CHECKS = 10;

export interface OnlineDeps extends PeerSessionDeps {
  readonly invitations: InvitationStore;
  readonly openNetwork: (mode: ConnectionMode) => Result<Network>;
  readonly emit: Emit;
}

/** Everything that is open from going online to going offline: networks, friends and invitations. */
export class Online {
  /** By the friend's key. */
  readonly peers = new Map<string, PeerSession>();

  readonly #networks = new Map<ConnectionMode, { network: Network; trouble: Refusal | null }>();
  /** Stops listening for each stored invitation, by its game's id. */
  readonly #hosted = new Map<string, AbortController>();
  readonly #closed = new AbortController();

  constructor(private readonly deps: OnlineDeps) {
    for (const { name, key } of deps.friends.list()) this.#peerFor({ name, key });
    this.#watch().catch(deps.report);
  }

  get status(): Omit<OnlineStatus, 'news'> {
    return {
      networks: Array.from(this.#networks, ([mode, { trouble }]) => ({ mode, trouble })),
      friends: Object.fromEntries(Array.from(this.peers, ([key, peer]) => [key, peer.status])),
    };
  }

  /** Opens a network unless it is open, and looks for every friend on it. */
  connect(mode: ConnectionMode): Result<Network> {
    const open = this.#networks.get(mode);
    if (open) return ok(open.network);
    const network = this.deps.openNetwork(mode);
    if (!network.ok) return network;
    this.#networks.set(mode, { network: network.value, trouble: null });
    for (const { reconnector } of this.peers.values()) reconnector.use(mode, network.value);
    for (const invitation of this.deps.invitations.unexpired())
      if (invitation.reach === mode) {
        const stop = new AbortController();
        this.#hosted.set(invitation.game, stop);
        void this.#unlessClosed(this.#listen(invitation, network.value, stop.signal));
      }
    return network;
  }

  /** Stores a new invitation, once a guest could find it. */
  async host(invitation: IssuedInvitation): Promise<Result<IssuedInvitation>> {
    const { invitations, write } = this.deps;
    const network = this.connect(invitation.reach);
    if (!network.ok) return network;
    const stop = new AbortController();
    const hosted = await this.#unlessClosed(
      this.#listen(invitation, network.value, stop.signal).then(async (listening) => {
        if (listening.ok && !this.#closed.signal.aborted)
          await write(() => invitations.add(invitation));
        return listening;
      }),
    );
    if (hosted.ok) this.#hosted.set(invitation.game, stop);
    else stop.abort();
    return hosted.ok ? ok(invitation) : hosted;
  }

  join(invitation: Invitation, left: AbortSignal): Promise<Result<MatchLog>> {
    const signal = AbortSignal.any([left, this.#closed.signal]);
    return this.#unlessClosed(this.#join(invitation, signal));
  }

  /** The friend hears of the deleted games first, if they are connected. */
  remove(key: string, deleted: readonly string[]): void {
    const peer = this.peers.get(key);
    this.peers.delete(key);
    for (const id of deleted) peer?.sendDeletion(id);
    peer?.close('finish');
  }

  async close(): Promise<void> {
    this.#closed.abort();
    for (const peer of this.peers.values()) peer.close('close');
    await Promise.all(Array.from(this.#networks.values(), ({ network }) => network.close()));
  }

  #peerFor(friend: Friend): PeerSession {
    const known = this.peers.get(friend.key);
    if (known) return known;
    const peer = new PeerSession(this.deps, friend);
    this.peers.set(friend.key, peer);
    for (const [mode, { network }] of this.#networks) peer.reconnector.use(mode, network);
    return peer;
  }

  /** Stores an invitation's game, and its friend. Call it within the write guard. */
  #begin(terms: GameTerms, stranger: Friend): MatchLog {
    const friend = this.deps.friends.meet(stranger);
    const log = createMatchLog({ ...terms, ...this.#peerFor(friend).seats, friend });
    this.deps.logs.save(log, { onScreen: false });
    return log;
  }

  #listen(
    { code, game, rules }: IssuedInvitation,
    network: Network,
    until: AbortSignal,
  ): Promise<Result<null>> {
    const { logs, invitations, inbox, identity, write, emit, report } = this.deps;
    const admit = (guest: Friend): 'used' | 'withdrawn' | undefined => {
      if (this.#closed.signal.aborted) return 'withdrawn';
      // The same guest may come again: their app could have died before it stored the game.
      if (logs.store.isTaken(game))
        return this.peers.has(guest.key) && logs.loadShared(game, guest.key) ? undefined : 'used';
      if (!invitations.open().some((it) => it.game === game)) return 'withdrawn';
      inbox.add({
        id: game,
        friend: this.#begin({ id: game, rules }, guest).friend,
        kind: 'joined',
      });
      return undefined;
    };
    return acceptGuests(
      unwrap(parseInvitation(code)),
      rules,
      {
        network,
        host: identity,
        admit: (guest) => write(() => admit(guest)),
        onAdmitted: (channel, { key }) => void this.peers.get(key)?.reconnector.adopt(channel),
        onFailure: (cause) => emit('joinFailed', { game, cause }),
        report,
      },
      until,
    );
  }

  async #join(invitation: Invitation, signal: AbortSignal): Promise<Result<MatchLog>> {
    const { identity, write, emit } = this.deps;
    const { game } = deriveFromInvitation(invitation);
    const network = this.connect(invitation.reach);
    if (!network.ok) return network;
    const connection = await connectToHost(network.value, invitation, identity, signal, (cause) =>
      emit('joinFailed', { game, cause }),
    );
    if (!connection.ok) return connection;
    const { channel, host, rules } = connection.value;
    return write(() => {
      if (signal.aborted) {
        channel.close();
        return refuse('stale-request');
      }
      const log = this.#begin({ id: game, rules }, host);
      void this.#peerFor(log.friend).reconnector.adopt(channel);
      return ok(log);
    });
  }

  /** Notices this computer's own outages, and invitations that have expired. */
  async #watch(): Promise<void> {
    const { invitations, onChange } = this.deps;
    const { signal } = this.#closed;
    for (let check = 0; await delay(CHECK_MS, true, { signal }).catch(() => false); check++) {
      const kept = this.#hosted.size > 0 ? invitations.unexpired() : [];
      for (const [game, stop] of this.#hosted) {
        if (kept.some((it) => it.game === game)) continue;
        stop.abort();
        this.#hosted.delete(game);
        onChange();
      }
      const isHosting = kept.length > 0 && invitations.open().length > 0;
      for (const state of this.#networks.values()) {
        if (!isHosting && !state.trouble && check % IDLE_CHECKS > 0) continue;
        const [before, trouble] = [state.trouble, await state.network.diagnose()];
        state.trouble = trouble;
        if (trouble?.code !== before?.code) onChange();
      }
    }
  }

  /** Once the player has gone offline, work is refused as stale, and its errors are not reported. */
  async #unlessClosed<T>(work: Promise<Result<T>>): Promise<Result<T>> {
    const { signal } = this.#closed;
    const result = await work.catch((error: unknown) =>
      signal.aborted ? refuse('stale-request') : this.deps.report(error),
    );
    return signal.aborted ? refuse('stale-request') : result;
  }
}
