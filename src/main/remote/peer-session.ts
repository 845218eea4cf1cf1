import type { Events } from '../../contract/operations';
import type { FriendStatus, Phrase } from '../../contract/remote';
import { viewOf, type Game } from '../../core/game/game';
import { PLAYER, type Friend } from '../../core/game/sides';
import { mayFire, type View } from '../../core/game/view';
import { WriteQueue, type WriteQueueDeps } from './write-queue';
import type { Channel, Identity } from './channel';
import { playersView, type MatchLogs } from './match-logs';
import { Reconnector } from './reconnector';
import type { Network } from './networks/network';
import { Offers } from './offers';
import { isUnderWay, type MatchLog } from './protocol/match-log';
import type { IncomingFrame, Frame, GameFrame } from './protocol/frames';
import type { GameTerms } from './protocol/hashes';
import { framesFrom, receiveFrame, syncOf } from './protocol/sync';

/**
 * How many games are synced besides the open one. This is how a late fleet or resignation arrives.
 */
const OTHER_GAMES_SYNCED = 10;
/** Phrases that come sooner than this after the last are not shown. */
const PHRASE_GAP_MS = 500;
/**
 * The most frames that may wait to be saved. An honest peer sends a few for each game, and then
 * waits for a reply.
 */
const MAX_UNSAVED = 200;

export interface PeerSessionDeps extends WriteQueueDeps {
  readonly logs: MatchLogs;
  readonly emit: <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;
  /** Shows a saved game to its viewers. */
  readonly publish: (game: Game) => void;
  /** A friend's message has made it the player's turn. */
  readonly onTurn: (view: View) => void;
}

type Seats = Pick<MatchLog, 'player' | 'friend'>;

/** The state of one authenticated channel. */
interface ChannelState {
  /** The ids of the games whose logs have been synced on this channel. */
  readonly inSync: Set<string>;
  readonly queue: WriteQueue;
}

const openFrame = ({ id, rules }: MatchLog): Frame => ({ type: 'open', game: id, rules });

/**
 * Whether the frame hands the turn to the player: an attack or a coin toss, but not an answer after
 * which their turn goes on.
 */
const passesTurn = (frame: GameFrame, view: View): boolean =>
  frame.type === 'message' && ['fire', 'weapon', 'toss'].includes(frame.body.kind) && mayFire(view);

/** Runs the protocol with one friend while a game with them is open. */
export class PeerSession {
  readonly reconnector: Reconnector;
  readonly friendKey: string;
  readonly offers: Offers;
  /** Both players' names and keys from the latest hellos, so that both apps use the same names. */
  seats: Seats | undefined;
  #open: MatchLog;
  #friendHasOpen: FriendStatus['offer'] = null;
  readonly #channels = new Map<Channel, ChannelState>();
  #lastPhrase = -Infinity;

  constructor(
    private readonly deps: PeerSessionDeps,
    network: Network,
    private readonly identity: Identity,
    open: MatchLog,
  ) {
    this.friendKey = open.friend.key;
    this.offers = new Offers(deps.logs, this.friendKey);
    this.#open = open;
    this.reconnector = new Reconnector({
      network,
      identity,
      friendKey: this.friendKey,
      runChannel: (channel, friend) => this.#runChannel(channel, friend),
      onChange: () => this.#emitStatus(),
      report: deps.report,
    });
  }

  get status(): FriendStatus {
    const { presence, trouble } = this.reconnector;
    const open = presence === 'here' ? this.#friendHasOpen : null;
    const unsaved = [...this.#channels.values()].find(({ queue }) => queue.trouble);
    return {
      presence,
      trouble: unsaved?.queue.trouble ?? trouble,
      elsewhere: open !== null && open.id !== this.#open.id,
      offer: open && this.#isOnOffer(open.id) ? open : null,
    };
  }

  /** Switches to another game with the same friend. */
  open(log: MatchLog): void {
    if (log.id === this.#open.id) return;
    this.#open = log;
    for (const channel of this.#channels.keys()) channel.send(openFrame(log), syncOf(log));
    this.#emitStatus();
  }

  /** Sends the messages of a stored log, from number `first` on. */
  send(log: MatchLog, first: number): void {
    for (const [channel, { inSync }] of this.#channels)
      if (inSync.has(log.id)) channel.send(...framesFrom(log, first));
  }

  sendPhrase(phrase: Phrase): void {
    for (const channel of this.#channels.keys()) channel.send({ type: 'phrase', phrase });
  }

  /**
   * Whether the friend's open game is new or still under way. Simultaneous offers are resolved
   * without asking the player.
   */
  #isOnOffer(id: string): boolean {
    const { logs } = this.deps;
    if (id === this.#open.id || this.offers.cross(this.#open.id, id)) return false;
    const held = logs.loadShared(id, this.friendKey);
    return held ? isUnderWay(held) : !logs.store.isTaken(id);
  }

  #emitStatus(): void {
    this.deps.emit('friendChanged', this.status);
  }

  async #runChannel(channel: Channel, friend: Friend): Promise<void> {
    const { logs } = this.deps;
    const { name, key } = this.identity;
    const seats = (this.seats = { player: { name, key }, friend });
    const others = logs.store.awaitingAckWith(friend.key, OTHER_GAMES_SYNCED);
    const games = [...new Set([this.#open.id, ...others])];
    const held = games.flatMap((id) => logs.loadShared(id, friend.key) ?? []);
    const inSync = new Set<string>();
    const queue = new WriteQueue(
      this.deps,
      () => this.#emitStatus(),
      () => channel.close(),
    );
    this.#channels.set(channel, { inSync, queue });
    try {
      channel.send(openFrame(this.#open), ...held.map(syncOf));
      await queue.add(() => games.forEach((id) => this.#rename(id, seats)));
      for (let frame = await channel.next(); frame; frame = await channel.next()) {
        const incoming = frame;
        if (incoming.type === 'phrase') this.#receivePhrase(incoming.phrase);
        else await queue.add(() => this.#receive(channel, inSync, incoming));
        if (queue.length > MAX_UNSAVED) channel.close();
      }
    } finally {
      this.#channels.delete(channel);
      queue.clear();
    }
  }

  #rename(id: string, { player, friend }: Seats): void {
    const held = this.deps.logs.loadShared(id, friend.key);
    if (!held || (held.player.name === player.name && held.friend.name === friend.name)) return;
    this.#store({ ...held, player: { ...held.player, name: player.name }, friend });
  }

  #store(log: MatchLog): View {
    const game = this.deps.logs.save(log);
    this.deps.publish(game);
    return viewOf(game, PLAYER);
  }

  #receive(channel: Channel, inSync: Set<string>, frame: IncomingFrame): void {
    if (frame.type === 'open') this.#receiveOpen({ id: frame.game, rules: frame.rules });
    else if (!('game' in frame)) channel.close();
    else if (frame.type !== 'stop' || frame.reason !== 'deleted' || !this.#dropOffer(frame.game))
      this.#receiveGameFrame(channel, inSync, frame);
  }

  /** When both offer a rematch at once, the peer with the higher key drops its offer. */
  #receiveOpen(theirs: GameTerms): void {
    this.#friendHasOpen = theirs;
    if (this.identity.key > this.friendKey && this.offers.cross(this.#open.id, theirs.id))
      this.#replaceOpenOffer(theirs);
    this.#emitStatus();
  }

  /** The friend has deleted this id. If it is only an offer's, nothing is lost, and the player is not told. */
  #dropOffer(id: string): boolean {
    const theirs = this.#friendHasOpen;
    if (id === this.#open.id)
      return this.#replaceOpenOffer(
        theirs && this.offers.cross(id, theirs.id) ? theirs : undefined,
      );
    if (!this.offers.held(id)) return false;
    this.deps.logs.store.delete(id);
    return true;
  }

  #replaceOpenOffer(theirs: GameTerms | undefined): boolean {
    const offer = this.offers.held(this.#open.id);
    const next = offer && this.offers.replace(offer, theirs);
    if (!next) return false;
    this.deps.emit('offerReplaced', { id: offer.id, view: playersView(next) });
    this.open(next);
    // An earlier offer of the player's may already be synced, and then no sync would send its
    // messages.
    this.send(next, 0);
    return true;
  }

  #receivePhrase(phrase: Phrase): void {
    if (performance.now() - this.#lastPhrase < PHRASE_GAP_MS) return;
    this.#lastPhrase = performance.now();
    this.deps.emit('friendSaid', phrase);
  }

  #receiveGameFrame(channel: Channel, inSync: Set<string>, frame: GameFrame): void {
    const { game } = frame;
    const held = this.deps.logs.loadShared(game, this.friendKey);
    if (!held) {
      channel.send(...this.#repliesForUnknown(frame));
      return;
    }
    const { log, replies, syncState } = receiveFrame(held, inSync.has(game), frame);
    const view = log === held ? undefined : this.#store(log);
    this.send(log, held.sent.length);
    channel.send(...replies);
    if (syncState === 'in-sync') inSync.add(game);
    else inSync.delete(game);
    if (syncState === 'broken') channel.close();
    if (view && game === this.#open.id && passesTurn(frame, view)) this.deps.onTurn(view);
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
}
