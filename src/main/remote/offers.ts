import { randomUUID } from 'node:crypto';
import { packFleet } from '../../core/rules/packing';
import { sameRules, type Rules } from '../../core/rules/rules';
import { newSecrets, type MatchLogs } from './match-logs';
import type { GameTerms } from './protocol/hashes';
import {
  createMatchLog,
  hasMessage,
  isOffer,
  isUnderWay,
  type MatchLog,
} from './protocol/match-log';
import { commit } from './protocol/steps';

export interface OffersDeps {
  readonly logs: MatchLogs;
  readonly seats: () => Pick<MatchLog, 'player' | 'friend'>;
  readonly onDeleted: (id: string) => void;
  readonly onCreated: (log: MatchLog) => void;
}

/**
 * The offers between the player and one friend, of which each has at most one. The player's is a
 * stored game, and the friend's is only remembered. Change them within the write guard.
 */
export class Offers {
  #received: GameTerms | undefined;
  /** The last game that the friend said they had deleted. A slower stream may still offer it. */
  withdrawn: string | undefined;

  constructor(private readonly deps: OffersDeps) {}

  get own(): MatchLog | undefined {
    return this.#unsettled.find(isOffer);
  }

  /** One that crosses the player's is settled without asking, so it is not shown. */
  get theirs(): GameTerms | undefined {
    const terms = this.#standing;
    return terms && !this.own ? terms : undefined;
  }

  /**
   * Notes what the friend offers now. If it crosses the player's offer, the higher key gives way:
   * this then returns the id that was given up, and the game that took its place.
   */
  receive(terms: GameTerms | undefined): [id: string, log: MatchLog] | undefined {
    if (terms?.id !== this.#received?.id)
      this.#received = terms && packFleet(terms.rules).ok ? terms : undefined;
    const { player, friend } = this.deps.seats();
    const theirs = this.#standing;
    if (!theirs || player.key < friend.key) return undefined;
    const { own } = this;
    return own && [own.id, this.accept(theirs)];
  }

  /** A game with these rules that has not begun, which is offered unless there is one already. */
  make(rules: Rules): MatchLog {
    const { theirs } = this;
    if (theirs && sameRules(theirs.rules, rules)) return this.accept(theirs);
    const waiting = this.#unsettled.find(
      (log) => isUnderWay(log) && !hasMessage(log.sent, 'toss') && sameRules(log.rules, rules),
    );
    if (waiting) return waiting;
    if (theirs) this.delete(theirs.id);
    const terms = { id: randomUUID(), rules };
    return this.#begin(createMatchLog({ ...terms, ...this.deps.seats(), rematch: true }));
  }

  accept(terms: GameTerms): MatchLog {
    return this.#begin(createMatchLog({ ...terms, ...this.deps.seats() }));
  }

  /** Declines the friend's offer, or drops the player's. */
  delete(id: string): void {
    this.deps.logs.store.delete(id);
    this.deps.onDeleted(id);
  }

  get #standing(): GameTerms | undefined {
    const terms = this.#received;
    const stands = terms && terms.id !== this.withdrawn && !this.deps.logs.store.isTaken(terms.id);
    return stands ? terms : undefined;
  }

  get #unsettled(): MatchLog[] {
    return this.deps.logs.unsettledWith(this.deps.seats().friend.key);
  }

  /** It replaces the player's offer, and keeps a fleet that was placed for the same rules. */
  #begin(fresh: MatchLog): MatchLog {
    const { logs, onDeleted, onCreated } = this.deps;
    const { own } = this;
    const placed =
      own?.secrets && sameRules(own.rules, fresh.rules)
        ? commit(fresh, newSecrets(own.secrets.layout))
        : undefined;
    const log = placed?.ok ? placed.value : fresh;
    if (own) {
      logs.store.replace(own.id, () => logs.save(log));
      onDeleted(own.id);
    } else logs.save(log);
    onCreated(log);
    return log;
  }
}
