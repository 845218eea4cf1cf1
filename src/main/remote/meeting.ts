import type { Events } from '../../contract/operations';
import type { FriendStatus, Phrase } from '../../contract/remote';
import type { Friend } from '../../core/game/sides';
import { mayFire, type View } from '../../core/game/view';
import type { Refusal } from '../../core/result';
import type { Write } from '../store/write-guard';
import type { Channel, Identity } from './channel';
import type { Exchanges } from './exchanges';
import { Link } from './link';
import type { Network } from './networks/network';
import { hasEnded, isUnderWay, type Exchange } from './protocol/exchange';
import type { Arrival, Frame, GameFrame } from './protocol/frames';
import { framesFrom, hear, syncOf } from './protocol/sync';

/** Besides the open game. These are how a late fleet or resignation arrives. */
const OTHER_GAMES_SYNCED = 10;
/** Phrases that come sooner than this after the last are not shown. */
const PHRASE_GAP_MS = 500;

export interface MeetingParts {
  readonly exchanges: Exchanges;
  readonly write: Write;
  readonly tell: <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;
  /** A friend's message has made it the player's turn. */
  readonly onTurn: (view: View) => void;
  readonly report: (error: unknown) => Refusal;
}

const openFrame = ({ id, rules }: Exchange): Frame => ({ type: 'open', game: id, rules });

/** A shot of the friend's, or their half of the coin, and not an answer that earns another shot. */
const passesTurn = (frame: GameFrame, view: View): boolean =>
  frame.type === 'message' && ['fire', 'toss'].includes(frame.body.kind) && mayFire(view);

/** All that passes between the player and one friend while a game of theirs is open. */
export class Meeting {
  readonly link: Link;
  readonly friendKey: string;
  #open: Exchange;
  #friendHasOpen: FriendStatus['offer'] = null;
  /** The games that are in step on each channel. */
  readonly #inStep = new Map<Channel, Set<string>>();
  #lastPhrase = -Infinity;

  constructor(
    private readonly parts: MeetingParts,
    network: Network,
    identity: Identity,
    open: Exchange,
  ) {
    this.friendKey = open.friend.key;
    this.#open = open;
    this.link = new Link({
      network,
      identity,
      friendKey: this.friendKey,
      converse: (channel, friend) => this.#converse(channel, friend),
      onChange: () => this.#tellStatus(),
      report: parts.report,
    });
  }

  get status(): FriendStatus {
    const { presence, trouble } = this.link;
    const open = presence === 'here' ? this.#friendHasOpen : null;
    return {
      presence,
      trouble,
      elsewhere: open !== null && open.id !== this.#open.id,
      offer: open && this.#isOnOffer(open.id) ? open : null,
    };
  }

  /** Turns to another game with the same friend. */
  open(exchange: Exchange): void {
    if (exchange.id === this.#open.id) return;
    this.#open = exchange;
    for (const channel of this.#inStep.keys()) channel.send(openFrame(exchange), syncOf(exchange));
  }

  /** Sends the messages of a stored exchange, from number `first` on. */
  send(exchange: Exchange, first: number): void {
    for (const [channel, games] of this.#inStep)
      if (games.has(exchange.id)) channel.send(...framesFrom(exchange, first));
  }

  say(phrase: Phrase): void {
    for (const channel of this.#inStep.keys()) channel.send({ type: 'phrase', phrase });
  }

  /** It is new, or else one of theirs that has not ended. */
  #isOnOffer(id: string): boolean {
    const { exchanges } = this.parts;
    if (id === this.#open.id) return false;
    const held = exchanges.loadShared(id, this.friendKey);
    return held ? isUnderWay(held) : !exchanges.store.isTaken(id);
  }

  #tellStatus(): void {
    this.parts.tell('friendChanged', this.status);
  }

  async #converse(channel: Channel, friend: Friend): Promise<void> {
    const { exchanges, write } = this.parts;
    const others = exchanges.store.unsettledWith(friend.key, OTHER_GAMES_SYNCED);
    const games = [...new Set([this.#open.id, ...others])];
    const held = games.flatMap((id) => exchanges.loadShared(id, friend.key) ?? []);
    const inStep = new Set<string>();
    this.#inStep.set(channel, inStep);
    try {
      channel.send(openFrame(this.#open), ...held.map(syncOf));
      await write(() => games.forEach((id) => this.#rename(id, friend)));
      for (let frame = await channel.next(); frame; frame = await channel.next()) {
        const arrival = frame;
        await write(() => this.#hear(channel, inStep, arrival));
      }
    } finally {
      this.#inStep.delete(channel);
    }
  }

  #rename(id: string, friend: Friend): void {
    const held = this.parts.exchanges.loadShared(id, friend.key);
    if (held && held.friend.name !== friend.name && !hasEnded(held))
      this.#store({ ...held, friend });
  }

  #store(exchange: Exchange): View {
    const view = this.parts.exchanges.save(exchange);
    this.parts.tell('gameChanged', view);
    return view;
  }

  #hear(channel: Channel, inStep: Set<string>, frame: Arrival): void {
    if (frame.type === 'open') {
      this.#friendHasOpen = { id: frame.game, rules: frame.rules };
      this.#tellStatus();
    } else if (frame.type === 'phrase') this.#hearPhrase(frame.phrase);
    else if ('game' in frame) this.#hearOfGame(channel, inStep, frame);
    else channel.close();
  }

  #hearPhrase(phrase: Phrase): void {
    if (performance.now() - this.#lastPhrase < PHRASE_GAP_MS) return;
    this.#lastPhrase = performance.now();
    this.parts.tell('friendSaid', phrase);
  }

  #hearOfGame(channel: Channel, inStep: Set<string>, frame: GameFrame): void {
    const { game } = frame;
    const held = this.parts.exchanges.loadShared(game, this.friendKey);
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
    if (view && game === this.#open.id && passesTurn(frame, view)) this.parts.onTurn(view);
  }

  /** A game that is not held here is only on offer, unless the friend has messages of ours for it. */
  #repliesForUnknown(frame: GameFrame): Frame[] {
    const { game, type } = frame;
    if (type !== 'stop' && this.parts.exchanges.store.wasDeleted(game))
      return [{ type: 'stop', game, reason: 'deleted' }];
    return type === 'sync' && frame.have > 0
      ? [{ type: 'stop', game, reason: 'records-differ' }]
      : [];
  }
}
