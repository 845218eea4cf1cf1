import type { FriendStatus, GameNews, Phrase } from '../../contract/remote';
import { viewOf, type Game } from '../../core/game/game';
import { PLAYER, type Friend } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import type { FriendStore } from '../store/friends';
import type { Channel, Identity } from './channel';
import { newsOf } from './game-news';
import type { Inbox } from './inbox';
import type { MatchLogs } from './match-logs';
import { Offers } from './offers';
import type { IncomingFrame, Frame, FrameOf, GameFrame } from './protocol/frames';
import { isOffer, isUnderWay, type MatchLog } from './protocol/match-log';
import { framesFrom, receiveFrame, syncOf } from './protocol/sync';
import { Reconnector } from './reconnector';
import { WriteQueue, type WriteQueueDeps } from './write-queue';

/** Phrases that come sooner than this after the last are not shown. */
const PHRASE_GAP_MS = 500;
/**
 * The most frames that may wait to be saved. An honest peer sends a few for each game, and then
 * waits for a reply.
 */
const MAX_UNSAVED = 200;

export interface PeerSessionDeps extends WriteQueueDeps {
  readonly logs: MatchLogs;
  readonly friends: FriendStore;
  readonly inbox: Inbox;
  readonly identity: Identity;
  /** Shows a saved game to its viewers. */
  readonly publish: (game: Game) => void;
  /** The player's offer `id` crossed the friend's, and `log` has taken its place. */
  readonly onReplaced: (id: string, log: MatchLog) => void;
  /** `status` may have changed. */
  readonly onChange: () => void;
}

/** The state of one authenticated channel. */
interface ChannelState {
  /** The ids of the games whose logs have been synced on this channel. */
  readonly inSync: Set<string>;
  readonly queue: WriteQueue;
  status?: FrameOf<'status'>;
}

/** Runs the protocol with one friend, for all their games, while the app is online. */
export class PeerSession {
  readonly reconnector: Reconnector;
  readonly offers: Offers;
  readonly #channels = new Map<Channel, ChannelState>();
  /** The games that the friend has heard of, and so may be told of their deletion. */
  readonly #shared = new Set<string>();
  #friendHasOpen: string | null = null;
  /** The friend's offer that the player was last told of. */
  #offerShown: string | undefined;
  #lastPhrase = -Infinity;
  #closed = false;

  constructor(
    private readonly deps: PeerSessionDeps,
    /** By the name that is shown. */
    public friend: Friend,
  ) {
    this.offers = new Offers({
      logs: deps.logs,
      seats: () => this.seats,
      onDeleted: (id) => this.sendDeletion(id),
      onCreated: (log) => this.sendStatus(log),
    });
    this.reconnector = new Reconnector({
      ...deps,
      friendKey: friend.key,
      runChannel: (channel) => this.#runChannel(channel),
      isAwaited: () => deps.inbox.onScreen?.friend.key === friend.key,
    });
  }

  get seats(): Pick<MatchLog, 'player' | 'friend'> {
    const { name, key } = this.deps.identity;
    return { player: { name, key }, friend: this.friend };
  }

  get status(): FriendStatus {
    const { presence, trouble } = this.reconnector;
    const unsaved = [...this.#channels.values()].find(({ queue }) => queue.trouble);
    const open = presence === 'here' && this.#load(this.#friendHasOpen);
    const onScreen = this.#onScreen;
    return {
      presence,
      trouble: unsaved?.queue.trouble ?? trouble,
      open: open ? { id: open.id, underWay: isUnderWay(open) } : null,
      placedIn: onScreen?.received.length ? onScreen.id : null,
      ownOffer: onScreen && isOffer(onScreen) ? onScreen.id : null,
      offer: this.offers.theirs ?? null,
    };
  }

  /** Tells the friend what the player offers and has on screen, and then syncs `log`. */
  sendStatus(log?: MatchLog): void {
    if (this.#channels.size > 0) this.#broadcast(this.#statusFrame());
    if (log) this.#broadcast(this.#syncOf(log));
    this.#showOffer();
  }

  /** Sends the messages of a stored log, from number `first` on. */
  send(log: MatchLog, first: number): void {
    for (const [channel, { inSync }] of this.#channels)
      if (inSync.has(log.id)) channel.send(...framesFrom(log, first));
  }

  /** A friend who is away finds out when they next sync the game. */
  sendDeletion(id: string): void {
    if (!this.#shared.delete(id)) return;
    this.#broadcast({ type: 'stop', game: id, reason: 'deleted' });
    this.sendStatus();
  }

  sendPhrase(phrase: Phrase): void {
    this.#broadcast({ type: 'phrase', phrase });
  }

  close(ending: 'close' | 'finish'): void {
    this.#closed = true;
    this.reconnector.close(ending);
  }

  get #onScreen(): MatchLog | undefined {
    const game = this.deps.inbox.onScreen;
    return game?.friend.key === this.friend.key ? this.#load(game.id) : undefined;
  }

  #load(id: string | null): MatchLog | undefined {
    return id === null ? undefined : this.deps.logs.loadShared(id, this.friend.key);
  }

  #broadcast(frame: Frame): void {
    for (const channel of this.#channels.keys()) channel.send(frame);
  }

  #syncOf(log: MatchLog): Frame {
    this.#shared.add(log.id);
    return syncOf(log);
  }

  #statusFrame(): Frame {
    const { own } = this.offers;
    return {
      type: 'status',
      name: this.deps.identity.name,
      open: this.#onScreen?.id ?? null,
      offer: own ? { game: own.id, rules: own.rules } : null,
    };
  }

  /** The games that are synced as a stream opens. */
  #currentGames(): MatchLog[] {
    const onScreen = this.#onScreen;
    const others = this.deps.logs.unsettledWith(this.friend.key);
    return onScreen ? [onScreen, ...others.filter(({ id }) => id !== onScreen.id)] : others;
  }

  async #runChannel(channel: Channel): Promise<void> {
    const queue = new WriteQueue(this.deps, this.deps.onChange, () => channel.close());
    const state: ChannelState = { inSync: new Set(), queue };
    this.#channels.set(channel, state);
    try {
      // The syncs come first, since one may accept an offer that would otherwise seem to cross.
      channel.send(...this.#currentGames().map((log) => this.#syncOf(log)), this.#statusFrame());
      for (let frame = await channel.next(); frame; frame = await channel.next()) {
        const incoming = frame;
        if (incoming.type === 'phrase') this.#receivePhrase(incoming.phrase);
        else await queue.add(() => this.#receive(channel, state, incoming));
        if (queue.length > MAX_UNSAVED) channel.close();
      }
    } finally {
      this.#channels.delete(channel);
      queue.clear();
      const [other] = this.#channels.values();
      await other?.queue.add(() => this.#applyStatus());
    }
  }

  #receive(channel: Channel, state: ChannelState, frame: IncomingFrame): void {
    if (this.#closed) return;
    if (frame.type === 'status') {
      state.status = frame;
      this.#applyStatus();
    } else if ('game' in frame && frame.type !== 'welcome') {
      this.#receiveGameFrame(channel, state.inSync, frame);
      this.#showOffer();
    } else channel.close();
  }

  /** Streams can overtake each other, so only the newest is believed. */
  #applyStatus(): void {
    const status = [...this.#channels.values()].findLast((it) => it.status)?.status;
    if (!status || this.#closed) return;
    const { name, open, offer } = status;
    this.friend = this.deps.friends.meet({ name, key: this.friend.key });
    const { seats } = this;
    for (const log of this.#currentGames())
      if (log.player.name !== seats.player.name || log.friend.name !== seats.friend.name)
        this.#store({
          ...log,
          player: { ...log.player, name: seats.player.name },
          friend: this.friend,
        });
    this.#friendHasOpen = open;
    const crossed = this.offers.receive(offer ? { id: offer.game, rules: offer.rules } : undefined);
    if (crossed) {
      this.deps.onReplaced(...crossed);
      this.#tell(crossed[1].id, 'joined');
    }
    this.#showOffer();
    this.deps.onChange();
  }

  #receivePhrase(phrase: Phrase): void {
    if (this.#closed || performance.now() - this.#lastPhrase < PHRASE_GAP_MS) return;
    this.#lastPhrase = performance.now();
    this.deps.inbox.add({ id: this.friend.key, friend: this.friend, kind: 'phrase', phrase });
  }

  #receiveGameFrame(channel: Channel, inSync: Set<string>, frame: GameFrame): void {
    const { game } = frame;
    const held = this.#load(game);
    const deleted = frame.type === 'stop' && frame.reason === 'deleted';
    if (!held) {
      if (deleted) this.offers.withdrawn = game;
      channel.send(...this.#repliesForUnknown(frame));
      return;
    }
    if (deleted && isOffer(held)) {
      this.offers.delete(game);
      this.#tell(game, 'declined');
      return;
    }
    this.#shared.add(game);
    const { log, replies, syncState } = receiveFrame(held, inSync.has(game), frame);
    const view = log === held ? undefined : this.#store(log);
    this.send(log, held.sent.length);
    channel.send(...replies);
    if (syncState === 'in-sync') inSync.add(game);
    else inSync.delete(game);
    if (syncState === 'broken') channel.close();
    if (!view) return;
    const news = newsOf(held, log, view);
    if (news) this.#tell(game, news);
    if (held.received.length === 0 || !isUnderWay(log)) this.deps.onChange();
  }

  /** An unknown game is only an offer, unless the friend claims to have our messages for it. */
  #repliesForUnknown(frame: GameFrame): Frame[] {
    const { game, type } = frame;
    if (type !== 'stop' && this.deps.logs.store.wasDeleted(game))
      return [{ type: 'stop', game, reason: 'deleted' }];
    return type === 'sync' && frame.have > 0
      ? [{ type: 'stop', game, reason: 'records-differ' }]
      : [];
  }

  #store(log: MatchLog): View {
    const game = this.deps.logs.save(log, { onScreen: log.id === this.deps.inbox.onScreen?.id });
    this.deps.publish(game);
    return viewOf(game, PLAYER);
  }

  #tell(id: string, kind: GameNews): void {
    this.deps.inbox.add({ id, friend: this.friend, kind });
  }

  /** Keeps the inbox in step with the friend's offer. */
  #showOffer(): void {
    const { inbox, onChange } = this.deps;
    const [offer, shown] = [this.offers.theirs, this.#offerShown];
    if (offer?.id === shown) return;
    this.#offerShown = offer?.id;
    inbox.dismiss(({ id, kind }) => id === shown && kind === 'offer');
    if (offer) {
      this.#shared.add(offer.id);
      inbox.add({ ...offer, friend: this.friend, kind: 'offer' });
    }
    onChange();
  }
}
