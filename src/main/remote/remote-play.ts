import { randomInt } from 'node:crypto';
import type { Phrase, Reach } from '../../contract/remote';
import { BASE } from '../../core/challenges/symbols';
import { viewOf } from '../../core/game/game';
import { PLAYER } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import { packFleet } from '../../core/rules/packing';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import { newSecrets, playersView } from './exchanges';
import type { Meeting, MeetingDeps } from './meeting';
import type { Network } from './networks/network';
import { hasEnded, isUnderWay, openExchange, type Exchange } from './protocol/exchange';
import { gameIdAfter } from './protocol/hashes';
import { derive, formatInvitation, parseInvitation, SECRET_SYMBOLS } from './protocol/invitation';
import { publicKeyOf } from './protocol/keys';
import { commit } from './protocol/steps';
import type { RemoteSeat } from './remote-seat';
import { Visit } from './visit';

export interface RemotePlayDeps extends MeetingDeps {
  readonly seat: RemoteSeat;
  readonly playerName: () => string;
  readonly openNetwork: (reach: Reach) => Result<Network>;
}

/** What the player can do with a friend at another computer. Sockets are open only during a visit. */
export class RemotePlay {
  #visit: Visit | undefined;
  /** Visits begin and end one at a time, in the order asked. */
  #changes: Promise<unknown> = Promise.resolve();

  /** The game of the player's latest invitation. */
  #invited: string | undefined;

  constructor(private readonly deps: RemotePlayDeps) {
    deps.seat.send = (exchange, first) => this.#visit?.meeting?.send(exchange, first);
  }

  async invite(rules: Rules, reach: Reach): Promise<Result<string>> {
    const visit = await this.#visitBy(reach, (it) => !it.meeting);
    if (!visit.ok) return visit;
    const invitation = {
      reach,
      secret: Array.from({ length: SECRET_SYMBOLS }, () => randomInt(BASE)),
    };
    this.#invited = derive(invitation).game;
    const waiting = await this.#unlessLeft(visit.value, visit.value.host(invitation, rules));
    return waiting.ok ? ok(formatInvitation(invitation)) : waiting;
  }

  withdraw(): void {
    this.#visit?.withdraw();
  }

  /** An invitation that this player has used already leads back to its game, while that lasts. */
  async join(code: string): Promise<Result<View>> {
    const invitation = parseInvitation(code);
    if (!invitation.ok) return invitation;
    const { exchanges } = this.deps;
    const { game } = derive(invitation.value);
    const held = exchanges.load(game);
    if (held.ok && !hasEnded(held.value)) return ok(playersView(held.value));
    if (exchanges.store.isTaken(game)) return refuse('invitation-used');
    if (game === this.#invited) return refuse('invitation-own');
    const visit = await this.#visitBy(invitation.value.reach, () => false);
    return visit.ok ? this.#unlessLeft(visit.value, visit.value.join(invitation.value)) : visit;
  }

  /** The status goes by an event, as each later one does: a reply could overtake or trail those. */
  async meet(id: string): Promise<Result<null>> {
    const { exchanges, emit } = this.deps;
    const exchange = exchanges.load(this.#current(id));
    if (!exchange.ok) return exchange;
    const { reach, friend, rules, invitation, received } = exchange.value;
    const visit = await this.#visitBy(reach, (it) => it.meeting?.friendKey === friend.key);
    if (!visit.ok) return visit;
    // Until a guest has been heard from, the invitation may be all that their app has.
    if (!visit.value.meeting && invitation && received.length === 0)
      void this.#unlessLeft(visit.value, visit.value.host({ reach, secret: invitation }, rules));
    // An offer can give way while its screen is opening.
    const current = exchanges.load(this.#current(id));
    if (!current.ok) return current;
    if (current.value.id !== id) emit('offerReplaced', { id, view: playersView(current.value) });
    emit('friendChanged', visit.value.meet(current.value).status);
    return ok(null);
  }

  leave(): Promise<void> {
    return this.#inOrder(() => this.#endVisit());
  }

  async place(id: string, layout: Layout): Promise<Result<View>> {
    const { seat, write } = this.deps;
    const game = await write(() =>
      seat.append(this.#current(id), (exchange) => commit(exchange, newSecrets(layout))),
    );
    return game.ok ? ok(viewOf(game.value, PLAYER)) : game;
  }

  /** Both apps name the next game alike, so two rematches asked for at once are one. */
  rematch(id: string): Promise<Result<View>> {
    const { exchanges, write } = this.deps;
    return write(() => {
      const last = exchanges.load(this.#current(id));
      if (!last.ok) return last;
      const met = this.#visit?.meeting;
      const meeting = met?.friendKey === last.value.friend.key ? met : undefined;
      const next = this.#gameAfter(last.value, meeting);
      if (!next.ok) return next;
      meeting?.open(next.value);
      return ok(playersView(next.value));
    });
  }

  sendPhrase(phrase: Phrase): void {
    this.#visit?.meeting?.sendPhrase(phrase);
  }

  #current(id: string): string {
    return this.#visit?.meeting?.offers.current(id) ?? id;
  }

  /** The game that the friend offers, or else the first from `last` on that is new or under way. */
  #gameAfter(last: Exchange, meeting: Meeting | undefined): Result<Exchange> {
    const { exchanges, playerName } = this.deps;
    const { friend, player, reach } = last;
    const offer = meeting?.status.offer;
    const rules = offer?.rules ?? last.rules;
    if (offer && !packFleet(rules).ok) return refuse('friend-unintelligible');
    let id = offer?.id ?? last.id;
    for (; exchanges.store.isTaken(id); id = gameIdAfter(id)) {
      const held = exchanges.loadShared(this.#current(id), friend.key);
      if (held && isUnderWay(held)) return ok(held);
    }
    const seats = meeting?.seats ?? { player: { ...player, name: playerName() }, friend };
    const next = openExchange({ id, rules, reach, ...seats, invitation: null, rematch: true });
    exchanges.save(next);
    return ok(next);
  }

  /** The present visit if it has this reach and `serves`, or else a new one. */
  #visitBy(reach: Reach, serves: (visit: Visit) => boolean): Promise<Result<Visit>> {
    const { exchanges, write, playerName, openNetwork } = this.deps;
    return this.#inOrder(async () => {
      if (this.#visit?.reach === reach && serves(this.#visit)) return ok(this.#visit);
      await this.#endVisit();
      const seed = await write(() => exchanges.store.identitySeed());
      const network = openNetwork(reach);
      if (!network.ok) return network;
      const identity = {
        seed,
        key: publicKeyOf(seed),
        get name(): string {
          return playerName();
        },
      };
      return ok((this.#visit = new Visit(this.deps, reach, network.value, identity)));
    });
  }

  /** A network that is closed under some work may fail it in any way, and nobody is waiting to hear. */
  async #unlessLeft<T>(visit: Visit, work: Promise<Result<T>>): Promise<Result<T>> {
    const result = await work.catch((error: unknown) =>
      this.#visit === visit ? this.deps.report(error) : refuse('stale-request'),
    );
    return this.#visit === visit ? result : refuse('stale-request');
  }

  async #endVisit(): Promise<void> {
    const visit = this.#visit;
    this.#visit = undefined;
    await visit?.leave();
  }

  #inOrder<T>(change: () => Promise<T>): Promise<T> {
    const changed = this.#changes.then(change);
    this.#changes = Promise.allSettled([changed]);
    return changed;
  }
}
