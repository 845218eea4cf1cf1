import type { ConnectionMode } from '../../contract/remote';
import type { Friend } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import type { Rules } from '../../core/rules/rules';
import type { Identity } from './channel';
import { playersView } from './match-logs';
import { acceptGuests, connectToHost } from './invitations';
import { PeerSession, type PeerSessionDeps } from './peer-session';
import type { Network } from './networks/network';
import { createMatchLog, type MatchLog } from './protocol/match-log';
import { deriveFromInvitation, type Invitation } from './protocol/invitation';

/**
 * The time on a network with one friend, from an invitation or Continue until the player leaves.
 */
export class NetworkSession {
  peerSession: PeerSession | undefined;
  /** The game that the player's invitation will begin, until it is withdrawn. */
  #invited: string | undefined;
  readonly #left = new AbortController();

  constructor(
    private readonly deps: PeerSessionDeps,
    readonly reach: ConnectionMode,
    private readonly network: Network,
    private readonly identity: Identity,
  ) {}

  /**
   * Listens for the whole session, so that a late guest is told that the invitation was used or
   * withdrawn.
   */
  host(invitation: Invitation, rules: Rules): Promise<Result<null>> {
    const { logs, write, emit, report } = this.deps;
    const id = (this.#invited = deriveFromInvitation(invitation).game);

    const admit = (guest: Friend): 'used' | 'withdrawn' | undefined => {
      // The same guest may come again: their app could have died before it stored the game.
      if (logs.store.isTaken(id)) return logs.loadShared(id, guest.key) ? undefined : 'used';
      if (this.#invited !== id || this.#left.signal.aborted) return 'withdrawn';
      const log = this.#begin(id, rules, guest, invitation.secret);
      this.meet(log);
      emit('friendJoined', playersView(log));
      return undefined;
    };

    return acceptGuests(this.network, invitation, this.identity, {
      isOpen: () => this.#invited === id && !this.peerSession && !this.#left.signal.aborted,
      admit: (guest) => write(() => admit(guest)),
      onAdmitted: (channel, guest) => void this.peerSession?.reconnector.adopt(channel, guest),
      onFailure: (cause) => emit('joinFailed', cause),
      report,
    });
  }

  withdraw(): void {
    this.#invited = undefined;
  }

  async join(invitation: Invitation): Promise<Result<View>> {
    const { signal } = this.#left;
    const connection = await connectToHost(
      this.network,
      invitation,
      this.identity,
      signal,
      (cause) => this.deps.emit('joinFailed', cause),
    );
    if (!connection.ok) return signal.aborted ? refuse('stale-request') : connection;
    const { channel, host, rules } = connection.value;
    return this.deps.write(() => {
      if (signal.aborted) {
        channel.close();
        return refuse('stale-request');
      }
      const log = this.#begin(deriveFromInvitation(invitation).game, rules, host, null);
      void this.meet(log).reconnector.adopt(channel, host);
      return ok(playersView(log));
    });
  }

  meet(log: MatchLog): PeerSession {
    this.peerSession ??= new PeerSession(this.deps, this.network, this.identity, log);
    this.peerSession.open(log);
    return this.peerSession;
  }

  async leave(): Promise<void> {
    this.#left.abort();
    this.peerSession?.reconnector.close();
    await this.network.close();
  }

  #begin(id: string, rules: Rules, friend: Friend, invitation: MatchLog['invitation']): MatchLog {
    const { name, key } = this.identity;
    const log = createMatchLog({
      id,
      rules,
      reach: this.reach,
      player: { name, key },
      friend,
      invitation,
    });
    this.deps.logs.save(log);
    return log;
  }
}
