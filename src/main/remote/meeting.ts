import type { Events } from '../../contract/operations';
import type { FriendStatus, Phrase } from '../../contract/remote';
import { viewOf } from '../../core/game/game';
import { PLAYER, type Friend } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { refuse, type Refusal } from '../../core/result';
import type { Write } from '../store/write-guard';
import type { Channel, Identity } from './channel';
import type { Exchanges } from './exchanges';
import { Link } from './link';
import type { Network } from './networks/network';
import { has, type Exchange } from './protocol/exchange';
import type { Arrival, Frame, FrameOf, StopReason } from './protocol/frames';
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
const passesTurn = ({ body }: FrameOf<'message'>, { turn, outcome, remote }: View): boolean =>
  (body.kind === 'fire' || body.kind === 'toss') && turn === PLAYER && !outcome && !remote?.dispute;

/** All that passes between the player and one friend while a game of theirs is open. */
export class Meeting {
  readonly link: Link;
  readonly friendKey: string;
  #open: Exchange;
  #friendHasOpen: FriendStatus['offer'] = null;
  /** The games that are in step on each channel. */
  readonly #inStep = new Map<Channel, Set<string>>();
  readonly #stopped = new Map<string, StopReason>();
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
    const reason = this.#stopped.get(this.#open.id);
    const offer = presence === 'here' ? this.#friendHasOpen : null;
    return {
      presence,
      trouble: reason ? refuse('game-stopped', { reason }) : trouble,
      offer: offer && this.#isOnOffer(offer.id) ? offer : null,
    };
  }

  stopOf(id: string): StopReason | undefined {
    return this.#stopped.get(id);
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
    return held ? !has(held.sent, 'reveal') && !held.fault : !exchanges.store.isTaken(id);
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
    if (held && held.friend.name !== friend.name && !has(held.sent, 'reveal'))
      this.#store({ ...held, friend });
  }

  #store(exchange: Exchange): View {
    const view = viewOf(this.parts.exchanges.save(exchange), PLAYER);
    this.parts.tell('gameChanged', view);
    return view;
  }

  #hear(channel: Channel, inStep: Set<string>, frame: Arrival): void {
    switch (frame.type) {
      case 'sync':
      case 'message': {
        this.#hearOfGame(channel, inStep, frame);
        return;
      }
      case 'stop':
        inStep.delete(frame.game);
        {
          this.#stop(frame.game, frame.reason);
          return;
        }
      case 'open':
        this.#friendHasOpen = { id: frame.game, rules: frame.rules };
        {
          this.#tellStatus();
          return;
        }
      case 'phrase':
        if (performance.now() - this.#lastPhrase < PHRASE_GAP_MS) return;
        this.#lastPhrase = performance.now();
        {
          this.parts.tell('friendSaid', frame.phrase);
          return;
        }
      default: {
        channel.close();
        return;
      }
    }
  }

  #hearOfGame(channel: Channel, inStep: Set<string>, frame: FrameOf<'sync' | 'message'>): void {
    const { exchanges, onTurn } = this.parts;
    const { game } = frame;
    const held = exchanges.loadShared(game, this.friendKey);
    if (!held) {
      // A game that is new here is only on offer, unless the friend has messages of ours for it.
      const lost = frame.type === 'sync' && frame.have > 0;
      if (exchanges.store.isTaken(game)) channel.send({ type: 'stop', game, reason: 'deleted' });
      else if (lost) channel.send({ type: 'stop', game, reason: 'records-differ' });
      return;
    }
    const { exchange, replies, standing, stop } = hear(held, inStep.has(game), frame);
    const view = exchange === held ? undefined : this.#store(exchange);
    if (standing === 'broken') {
      channel.close();
      return;
    }
    this.send(exchange, held.sent.length);
    channel.send(...replies);
    if (standing === 'in-step') inStep.add(game);
    else inStep.delete(game);
    if (standing === 'in-step' && this.#stopped.delete(game)) this.#tellStatus();
    // The player's own dispute is told by the game itself.
    if (stop && !exchange.fault) this.#stop(game, stop);
    if (view && frame.type === 'message' && passesTurn(frame, view)) onTurn(view);
  }

  /** Nothing of it is stored: it is found again at each meeting, or else it has been put right. */
  #stop(id: string, reason: StopReason): void {
    const { exchanges } = this.parts;
    if (!exchanges.loadShared(id, this.friendKey)) return;
    this.#stopped.set(id, reason);
    if (reason === 'deleted') exchanges.store.stopWaiting(id);
    this.#tellStatus();
  }
}
