import { randomInt } from 'node:crypto';
import type { ConnectionMode, IssuedInvitation, Phrase } from '../../contract/remote';
import { BASE } from '../../core/challenges/symbols';
import { viewOf } from '../../core/game/game';
import { PLAYER, type Friend } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import { packFleet } from '../../core/rules/packing';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import { MAX_INVITATIONS } from '../store/invitations';
import { SerialQueue } from '../system/serial-queue';
import { Inbox, type Desktop } from './inbox';
import { newSecrets, playersView } from './match-logs';
import { Online, type OnlineDeps } from './online';
import type { PeerSession } from './peer-session';
import { gameOf } from './protocol/game-from-log';
import {
  deriveFromInvitation,
  formatInvitation,
  parseInvitation,
  SECRET_SYMBOLS,
} from './protocol/invitation';
import { publicKeyOf } from './protocol/keys';
import { hasEnded, type MatchLog } from './protocol/match-log';
import { commit } from './protocol/steps';
import type { RemoteSeat } from './remote-seat';

const INVITATION_MS = 24 * 60 * 60 * 1000;

export interface RemotePlayDeps extends Omit<
  OnlineDeps,
  'identity' | 'inbox' | 'onChange' | 'onReplaced'
> {
  readonly seat: RemoteSeat;
  readonly desktop: Desktop;
  readonly playerName: () => string;
  readonly now: () => number;
}

/** What the player can do with friends at other computers. Sockets are open only while `#online` is set. */
export class RemotePlay {
  readonly inbox: Inbox;

  #online: Online | undefined;
  /** The app goes online and offline one step at a time, in the order asked. */
  readonly #changes = new SerialQueue();
  #joining: AbortController | undefined;
  /** The game that took the place of each offer that crossed a friend's. */
  readonly #replacements = new Map<string, string>();

  constructor(private readonly deps: RemotePlayDeps) {
    this.inbox = new Inbox(deps.desktop, deps.emit, () => this.#emitStatus());
    deps.seat.send = (log, first) => this.#peerOf(log)?.send(log, first);
  }

  /** With no `mode`, an app that is offline uses the internet only if it has before. */
  async goOnline(mode?: ConnectionMode): Promise<Result<null>> {
    const online = await this.#connect(mode);
    return online.ok ? ok(null) : online;
  }

  goOffline(): Promise<void> {
    return this.#changes.run(async () => {
      const online = this.#online;
      this.#online = undefined;
      const closed = online?.close();
      this.inbox.dismiss(() => true);
      this.#emitStatus();
      await closed;
    });
  }

  async invite(rules: Rules, reach: ConnectionMode): Promise<Result<IssuedInvitation>> {
    const packed = packFleet(rules);
    if (!packed.ok) return packed;
    if (this.deps.invitations.open().length >= MAX_INVITATIONS)
      return refuse('too-many-invitations', { most: MAX_INVITATIONS });
    const online = await this.#connect(reach);
    if (!online.ok) return online;
    const secret = Array.from({ length: SECRET_SYMBOLS }, () => randomInt(BASE));
    return online.value.host({
      code: formatInvitation({ reach, secret }),
      game: deriveFromInvitation({ reach, secret }).game,
      rules,
      reach,
      expiresAt: this.deps.now() + INVITATION_MS,
    });
  }

  /** An invitation that this player has used already leads back to its game, while that lasts. */
  async join(code: string): Promise<Result<View>> {
    this.stopJoining();
    const { signal } = (this.#joining = new AbortController());
    const invitation = parseInvitation(code);
    if (!invitation.ok) return invitation;
    const { logs, invitations } = this.deps;
    const { game } = deriveFromInvitation(invitation.value);
    const held = logs.load(game);
    if (held.ok && !hasEnded(held.value)) return ok(playersView(held.value));
    if (logs.store.isTaken(game)) return refuse('invitation-used');
    if (invitations.unexpired().some((it) => it.game === game)) return refuse('invitation-own');
    const online = await this.#connect(invitation.value.reach);
    const log = online.ok ? await online.value.join(invitation.value, signal) : online;
    return log.ok ? ok(playersView(log.value)) : log;
  }

  stopJoining(): void {
    this.#joining?.abort();
  }

  async enter(id: string): Promise<Result<null>> {
    const log = this.deps.logs.load(this.#current(id));
    if (!log.ok) return log;
    // An offer can be replaced while its screen is opening.
    if (log.value.id !== id) this.deps.emit('offerReplaced', { id, view: playersView(log.value) });
    this.#show(log.value);
    const peer = await this.#reach(log.value.friend.key);
    return peer.ok ? ok(null) : peer;
  }

  leave(): void {
    this.#show(undefined);
  }

  async place(id: string, layout: Layout): Promise<Result<View>> {
    const { seat, write } = this.deps;
    const game = await write(() =>
      seat.append(this.#current(id), (log) => commit(log, newSecrets(layout))),
    );
    return game.ok ? ok(viewOf(game.value, PLAYER)) : game;
  }

  async challenge(key: string, rules: Rules): Promise<Result<View>> {
    const packed = packFleet(rules);
    return packed.ok ? this.#offer(key, rules) : packed;
  }

  async rematch(id: string): Promise<Result<View>> {
    const last = this.deps.logs.load(this.#current(id));
    return last.ok ? this.#offer(last.value.friend.key, last.value.rules) : last;
  }

  /** A second request leads to the same game. */
  accept(id: string): Promise<Result<View>> {
    return this.deps.write(() => {
      const offers = this.#offerer(id)?.offers;
      const log = offers?.theirs ? ok(offers.accept(offers.theirs)) : this.deps.logs.load(id);
      return log.ok ? ok(playersView(log.value)) : refuse('offer-withdrawn');
    });
  }

  decline(id: string): Promise<void> {
    return this.deps.write(() => this.#offerer(id)?.offers.delete(id));
  }

  sendPhrase(key: string, phrase: Phrase): void {
    this.#online?.peers.get(key)?.sendPhrase(phrase);
    this.inbox.dismiss(({ id }) => id === key);
  }

  /** Call it once the player has deleted any game. */
  onDeleted(game: string): void {
    for (const peer of this.#online?.peers.values() ?? []) peer.sendDeletion(game);
    this.inbox.dismiss(({ id }) => id === game);
  }

  rename(friend: Friend): Promise<void> {
    const { friends, logs, write, publish } = this.deps;
    return write(() => {
      if (!friends.list().some(({ key }) => key === friend.key)) return;
      friends.rename(friend);
      const peer = this.#peerOf({ friend });
      if (peer) peer.friend = friend;
      this.inbox.rename(friend);
      const onScreen = this.inbox.onScreen && logs.loadShared(this.inbox.onScreen.id, friend.key);
      if (onScreen) publish(gameOf(onScreen));
      this.#emitStatus();
    });
  }

  remove(key: string): Promise<void> {
    return this.deps.write(() => {
      const deleted = this.deps.friends.remove(key);
      this.#online?.remove(key, deleted);
      this.inbox.dismiss(({ friend }) => friend.key === key);
      this.#emitStatus();
    });
  }

  #current(id: string): string {
    return this.#replacements.get(id) ?? id;
  }

  #peerOf({ friend }: Pick<MatchLog, 'friend'>): PeerSession | undefined {
    return this.#online?.peers.get(friend.key);
  }

  #offerer(id: string): PeerSession | undefined {
    return [...(this.#online?.peers.values() ?? [])].find(({ offers }) => offers.theirs?.id === id);
  }

  async #offer(key: string, rules: Rules): Promise<Result<View>> {
    const peer = await this.#reach(key);
    if (!peer.ok) return peer;
    return this.deps.write(() => ok(playersView(peer.value.offers.make(rules))));
  }

  /** Goes online, and looks for the friend at once. */
  async #reach(key: string): Promise<Result<PeerSession>> {
    const online = await this.#connect();
    if (!online.ok) return online;
    const peer = online.value.peers.get(key);
    peer?.reconnector.search();
    return peer ? ok(peer) : refuse('friend-removed');
  }

  #show(log: MatchLog | undefined): void {
    const left = this.inbox.onScreen;
    this.inbox.onScreen = log;
    if (left && left.friend.key !== log?.friend.key) this.#peerOf(left)?.sendStatus();
    if (log) this.#peerOf(log)?.sendStatus(log);
    this.inbox.dismissSeen();
    this.#emitStatus();
  }

  #onReplaced(id: string, log: MatchLog): void {
    this.#replacements.set(id, log.id);
    if (this.inbox.onScreen?.id === id) this.#show(log);
    this.deps.emit('offerReplaced', { id, view: playersView(log) });
  }

  /** The local network is always used, and the internet only if it is `asked` for, or was before. */
  #connect(asked?: ConnectionMode): Promise<Result<Online>> {
    const { logs, invitations, write } = this.deps;
    return this.#changes.run(async () => {
      if (this.#online && asked !== 'anywhere') return ok(this.#online);
      const seed = await write(() => {
        if (asked === 'anywhere') logs.store.allowInternet();
        return logs.store.identitySeed();
      });
      // Same network promises that nothing leaves it, unless another invitation needs the internet.
      const internet =
        asked === 'same-network'
          ? invitations.open().some(({ reach }) => reach === 'anywhere')
          : logs.store.usesInternet();
      const online = this.#online ?? this.#createOnline(seed);
      const opened = online.connect(internet ? 'anywhere' : 'same-network');
      if (!opened.ok) {
        if (online !== this.#online) await online.close();
        return opened;
      }
      this.#online = online;
      online.connect('same-network');
      this.#emitStatus();
      return ok(online);
    });
  }

  #createOnline(seed: string): Online {
    const { playerName } = this.deps;
    return new Online({
      ...this.deps,
      inbox: this.inbox,
      identity: {
        seed,
        key: publicKeyOf(seed),
        get name(): string {
          return playerName();
        },
      },
      onChange: () => this.#emitStatus(),
      onReplaced: (id, log) => this.#onReplaced(id, log),
    });
  }

  #emitStatus(): void {
    const status = this.#online?.status ?? { networks: [], friends: {} };
    this.deps.emit('onlineChanged', { ...status, news: this.inbox.unseen });
  }
}
