import type { Reach } from '../../contract/remote';
import type { Friend } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import type { Rules } from '../../core/rules/rules';
import type { Identity } from './channel';
import { playersView } from './exchanges';
import { awaitGuests, visitHost } from './invitations';
import { Meeting, type MeetingDeps } from './meeting';
import type { Network } from './networks/network';
import { openExchange, type Exchange } from './protocol/exchange';
import { derive, type Invitation } from './protocol/invitation';

/** One stay on a network, for one friend: from an invitation or Continue until the player leaves. */
export class Visit {
  meeting: Meeting | undefined;
  /** The game that the player's invitation will begin, until it is withdrawn. */
  #invited: string | undefined;
  readonly #left = new AbortController();

  constructor(
    private readonly deps: MeetingDeps,
    readonly reach: Reach,
    private readonly network: Network,
    private readonly identity: Identity,
  ) {}

  /** It answers for as long as the visit lasts, so that a latecomer is told what became of it. */
  host(invitation: Invitation, rules: Rules): Promise<Result<null>> {
    const { exchanges, write, emit, report } = this.deps;
    const id = (this.#invited = derive(invitation).game);

    const admit = (guest: Friend): 'used' | 'withdrawn' | undefined => {
      // The same guest may come again: their app could have died before it stored the game.
      if (exchanges.store.isTaken(id))
        return exchanges.loadShared(id, guest.key) ? undefined : 'used';
      if (this.#invited !== id || this.#left.signal.aborted) return 'withdrawn';
      const exchange = this.#begin(id, rules, guest, invitation.secret);
      this.meet(exchange);
      emit('friendJoined', playersView(exchange));
      return undefined;
    };

    return awaitGuests(this.network, invitation, this.identity, {
      isOpen: () => this.#invited === id && !this.meeting && !this.#left.signal.aborted,
      admit: (guest) => write(() => admit(guest)),
      onAdmitted: (channel, guest) => void this.meeting?.link.adopt(channel, guest),
      onFailure: (cause) => emit('joinFailed', cause),
      report,
    });
  }

  withdraw(): void {
    this.#invited = undefined;
  }

  async join(invitation: Invitation): Promise<Result<View>> {
    const { signal } = this.#left;
    const welcome = await visitHost(this.network, invitation, this.identity, signal, (cause) =>
      this.deps.emit('joinFailed', cause),
    );
    if (!welcome.ok) return signal.aborted ? refuse('stale-request') : welcome;
    const { channel, host, rules } = welcome.value;
    return this.deps.write(() => {
      if (signal.aborted) {
        channel.close();
        return refuse('stale-request');
      }
      const exchange = this.#begin(derive(invitation).game, rules, host, null);
      void this.meet(exchange).link.adopt(channel, host);
      return ok(playersView(exchange));
    });
  }

  meet(exchange: Exchange): Meeting {
    this.meeting ??= new Meeting(this.deps, this.network, this.identity, exchange);
    this.meeting.open(exchange);
    return this.meeting;
  }

  async leave(): Promise<void> {
    this.#left.abort();
    this.meeting?.link.close();
    await this.network.close();
  }

  #begin(id: string, rules: Rules, friend: Friend, invitation: Exchange['invitation']): Exchange {
    const { name, key } = this.identity;
    const exchange = openExchange({
      id,
      rules,
      reach: this.reach,
      player: { name, key },
      friend,
      invitation,
    });
    this.deps.exchanges.save(exchange);
    return exchange;
  }
}
