// Two apps can offer different rematches: after different games, or when one has deleted an offer.
// Until the friend has sent something for it, an offer can give way to another, so that they make one game.
import { randomUUID } from 'node:crypto';
import { packFleet } from '../../core/rules/packing';
import { sameRules } from '../../core/rules/rules';
import { newSecrets, type MatchLogs } from './match-logs';
import { isOffer, createMatchLog, type MatchLog } from './protocol/match-log';
import type { GameTerms } from './protocol/hashes';
import { commit } from './protocol/steps';

/** Honest apps need two at most. Without a limit, a friend's could fill the disk with deleted ids. */
const MAX_REPLACEMENTS = 8;

/** The player's rematch offers to one friend, during one peer session. */
export class Offers {
  /** The game that took the place of each offer. */
  readonly #replacements = new Map<string, string>();
  #tries = 0;

  constructor(
    private readonly logs: MatchLogs,
    private readonly friendKey: string,
  ) {}

  /** Follows an offer's replacements to the game's current id. */
  current(id: string): string {
    const next = this.#replacements.get(id);
    return next === undefined ? id : this.current(next);
  }

  /** The player's offer with this id, if it can still be replaced. */
  held(id: string): MatchLog | undefined {
    const log = this.logs.loadShared(id, this.friendKey);
    return log && isOffer(log) ? log : undefined;
  }

  /** Whether the player's open game and the friend's are two different offers. */
  cross(own: string, theirs: string): boolean {
    if (own === theirs || this.#tries >= MAX_REPLACEMENTS || !this.held(own)) return false;
    return this.held(theirs) !== undefined || !this.logs.store.isTaken(theirs);
  }

  /**
   * Deletes `offer` for the friend's, or else for a new one that neither app can have deleted.
   * A fleet that was placed is kept, if the rules are the same. Call it within the write guard.
   */
  replace(offer: MatchLog, theirs: GameTerms | undefined): MatchLog | undefined {
    if (this.#tries >= MAX_REPLACEMENTS) return undefined;
    const terms = theirs ?? { id: randomUUID(), rules: offer.rules };
    const next = packFleet(terms.rules).ok ? this.#successor(offer, terms) : undefined;
    if (next) {
      this.logs.store.replace(offer.id, () => this.logs.save(next));
      this.#replacements.set(offer.id, next.id);
    }
    this.#tries++;
    return next;
  }

  #successor({ reach, player, friend, rules, secrets }: MatchLog, terms: GameTerms): MatchLog {
    const next =
      this.held(terms.id) ??
      createMatchLog({ ...terms, reach, player, friend, invitation: null, rematch: true });
    const placed =
      secrets && sameRules(rules, next.rules) && commit(next, newSecrets(secrets.layout));
    return placed && placed.ok ? placed.value : next;
  }
}
