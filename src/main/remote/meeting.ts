import type { Events } from '../../contract/operations';
import type { FriendStatus, Phrase } from '../../contract/remote';
import { viewOf, type Game } from '../../core/game/game';
import { PLAYER, type Friend } from '../../core/game/sides';
import { mayFire, type View } from '../../core/game/view';
import { Backlog, type BacklogDeps } from './backlog';
import type { Channel, Identity } from './channel';
import { playersView, type Exchanges } from './exchanges';
import { Link } from './link';
import type { Network } from './networks/network';
import { Offers } from './offers';
import { isUnderWay, type Exchange } from './protocol/exchange';
import type { Arrival, Frame, GameFrame } from './protocol/frames';
import type { Terms } from './protocol/hashes';
import { framesFrom, hear, syncOf } from './protocol/sync';

/** Besides the open game. These are how a late fleet or resignation arrives. */
const OTHER_GAMES_SYNCED = 10;
/** Phrases that come sooner than this after the last are not shown. */
const PHRASE_GAP_MS = 500;
/** Frames that wait for the disk. An honest app sends a few for each game, and then waits too. */
const MOST_UNSAVED = 200;

export interface MeetingDeps extends BacklogDeps {
  readonly exchanges: Exchanges;
  readonly emit: <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;
  /** Shows a saved game to its viewers. */
  readonly publish: (game: Game) => void;
  /** A friend's message has made it the player's turn. */
  readonly onTurn: (view: View) => void;
}

type Seats = Pick<Exchange, 'player' | 'friend'>;

/** What is kept for each greeted channel. */
interface Conversation {
  /** The games that are in step on it. */
  readonly inStep: Set<string>;
  readonly backlog: Backlog;
}

const openFrame = ({ id, rules }: Exchange): Frame => ({ type: 'open', game: id, rules });

/** A shot of the friend's, or their half of the coin, and not an answer that earns another shot. */
const passesTurn = (frame: GameFrame, view: View): boolean =>
  frame.type === 'message' && ['fire', 'toss'].includes(frame.body.kind) && mayFire(view);

/** All that passes between the player and one friend while a game of theirs is open. */
export class Meeting {
  readonly link: Link;
  readonly friendKey: string;
  readonly offers: Offers;
  /** The two as they last greeted each other, which is how both apps name them. */
  seats: Seats | undefined;
  #open: Exchange;
  #friendHasOpen: FriendStatus['offer'] = null;
  readonly #conversations = new Map<Channel, Conversation>();
  #lastPhrase = -Infinity;

  constructor(
    private readonly deps: MeetingDeps,
    network: Network,
    private readonly identity: Identity,
    open: Exchange,
  ) {
    this.friendKey = open.friend.key;
    this.offers = new Offers(deps.exchanges, this.friendKey);
    this.#open = open;
    this.link = new Link({
      network,
      identity,
      friendKey: this.friendKey,
      converse: (channel, friend) => this.#converse(channel, friend),
      onChange: () => this.#tellStatus(),
      report: deps.report,
    });
  }

  get status(): FriendStatus {
    const { presence, trouble } = this.link;
    const open = presence === 'here' ? this.#friendHasOpen : null;
    const unsaved = [...this.#conversations.values()].find(({ backlog }) => backlog.trouble);
    return {
      presence,
      trouble: unsaved?.backlog.trouble ?? trouble,
      elsewhere: open !== null && open.id !== this.#open.id,
      offer: open && this.#isOnOffer(open.id) ? open : null,
    };
  }

  /** Turns to another game with the same friend. */
  open(exchange: Exchange): void {
    if (exchange.id === this.#open.id) return;
    this.#open = exchange;
    for (const channel of this.#conversations.keys())
      channel.send(openFrame(exchange), syncOf(exchange));
    this.#tellStatus();
  }

  /** Sends the messages of a stored exchange, from number `first` on. */
  send(exchange: Exchange, first: number): void {
    for (const [channel, { inStep }] of this.#conversations)
      if (inStep.has(exchange.id)) channel.send(...framesFrom(exchange, first));
  }

  sendPhrase(phrase: Phrase): void {
    for (const channel of this.#conversations.keys()) channel.send({ type: 'phrase', phrase });
  }

  /** It is new, or else one of theirs that has not ended. Offers that cross are settled with no question. */
  #isOnOffer(id: string): boolean {
    const { exchanges } = this.deps;
    if (id === this.#open.id || this.offers.cross(this.#open.id, id)) return false;
    const held = exchanges.loadShared(id, this.friendKey);
    return held ? isUnderWay(held) : !exchanges.store.isTaken(id);
  }

  #tellStatus(): void {
    this.deps.emit('friendChanged', this.status);
  }

  async #converse(channel: Channel, friend: Friend): Promise<void> {
    const { exchanges } = this.deps;
    const { name, key } = this.identity;
    const seats = (this.seats = { player: { name, key }, friend });
    const others = exchanges.store.unsettledWith(friend.key, OTHER_GAMES_SYNCED);
    const games = [...new Set([this.#open.id, ...others])];
    const held = games.flatMap((id) => exchanges.loadShared(id, friend.key) ?? []);
    const inStep = new Set<string>();
    const backlog = new Backlog(this.deps, () => this.#tellStatus());
    this.#conversations.set(channel, { inStep, backlog });
    try {
      channel.send(openFrame(this.#open), ...held.map(syncOf));
      await backlog.add(() => games.forEach((id) => this.#rename(id, seats)));
      for (let frame = await channel.next(); frame; frame = await channel.next()) {
        const arrival = frame;
        if (arrival.type === 'phrase') this.#hearPhrase(arrival.phrase);
        else await backlog.add(() => this.#hear(channel, inStep, arrival));
        if (backlog.length > MOST_UNSAVED) channel.close();
      }
    } finally {
      this.#conversations.delete(channel);
      backlog.clear();
    }
  }

  #rename(id: string, { player, friend }: Seats): void {
    const held = this.deps.exchanges.loadShared(id, friend.key);
    if (!held || (held.player.name === player.name && held.friend.name === friend.name)) return;
    this.#store({ ...held, player: { ...held.player, name: player.name }, friend });
  }

  #store(exchange: Exchange): View {
    const game = this.deps.exchanges.save(exchange);
    this.deps.publish(game);
    return viewOf(game, PLAYER);
  }

  #hear(channel: Channel, inStep: Set<string>, frame: Arrival): void {
    if (frame.type === 'open') this.#hearOpen({ id: frame.game, rules: frame.rules });
    else if (!('game' in frame)) channel.close();
    else if (frame.type !== 'stop' || frame.reason !== 'deleted' || !this.#dropOffer(frame.game))
      this.#hearOfGame(channel, inStep, frame);
  }

  /** Of two offers that cross, the one from the higher key gives way. */
  #hearOpen(theirs: Terms): void {
    this.#friendHasOpen = theirs;
    if (this.identity.key > this.friendKey && this.offers.cross(this.#open.id, theirs.id))
      this.#replaceOpenOffer(theirs);
    this.#tellStatus();
  }

  /** The friend has deleted this id. If it is only an offer's, nothing is lost, and the player is not told. */
  #dropOffer(id: string): boolean {
    const theirs = this.#friendHasOpen;
    if (id === this.#open.id)
      return this.#replaceOpenOffer(
        theirs && this.offers.cross(id, theirs.id) ? theirs : undefined,
      );
    if (!this.offers.held(id)) return false;
    this.deps.exchanges.store.delete(id);
    return true;
  }

  #replaceOpenOffer(theirs: Terms | undefined): boolean {
    const offer = this.offers.held(this.#open.id);
    const next = offer && this.offers.replace(offer, theirs);
    if (!next) return false;
    this.deps.emit('offerReplaced', { id: offer.id, view: playersView(next) });
    this.open(next);
    // An earlier offer of the player's may be in step already.
    this.send(next, 0);
    return true;
  }

  #hearPhrase(phrase: Phrase): void {
    if (performance.now() - this.#lastPhrase < PHRASE_GAP_MS) return;
    this.#lastPhrase = performance.now();
    this.deps.emit('friendSaid', phrase);
  }

  #hearOfGame(channel: Channel, inStep: Set<string>, frame: GameFrame): void {
    const { game } = frame;
    const held = this.deps.exchanges.loadShared(game, this.friendKey);
    if (!held) {
      channel.send(...this.#repliesForUnknown(frame));
      return;
    }
    const { exchange, replies, standing } = hear(held, inStep.has(game), frame);
    const view = exchange === held ? undefined : this.#store(exchange);
    this.send(exchange, held.sent.length);
    channel.send(...replies);
    if (standing === 'in-step') inStep.add(game);
    else inStep.delete(game);
    if (standing === 'broken') channel.close();
    if (view && game === this.#open.id && passesTurn(frame, view)) this.deps.onTurn(view);
  }

  /** A game that is not held here is only on offer, unless the friend has messages of ours for it. */
  #repliesForUnknown(frame: GameFrame): Frame[] {
    const { game, type } = frame;
    if (type !== 'stop' && this.deps.exchanges.store.wasDeleted(game))
      return [{ type: 'stop', game, reason: 'deleted' }];
    return type === 'sync' && frame.have > 0
      ? [{ type: 'stop', game, reason: 'records-differ' }]
      : [];
  }
}
