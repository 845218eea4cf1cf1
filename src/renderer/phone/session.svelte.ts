import type { GuestEvents, Invitation, TakenSeat } from '../../contract/guest';
import { newSecret } from '../../contract/sealed-channel';
import type { View } from '../../core/game/view';
import { refuse, type Refusal, type Result } from '../../core/result';
import type { Layout } from '../../core/rules/placement';
import { rulesKey } from '../../core/rules/rules';
import { clock } from '../app/clock';
import type { BattleBridge } from '../features/battle/game-sync.svelte';
import { dial } from './dial';
import { HostLink, type LinkState } from './host-link';
import { stored } from './stored.svelte';

const notOffered = (): Promise<Refusal> =>
  Promise.resolve(refuse('bad-request', { detail: 'not on a phone' }));

/** What the computer last said of the seat, and what the page's screens ask of it. */
export class Session {
  state = $state.raw<LinkState>({ is: 'down' });
  invitation = $state.raw<Invitation>();
  seat = $state.raw<TakenSeat>();
  /** Counts the times that the battle has had to start afresh from `seat`. */
  reopenings = $state(0);

  readonly #secret = location.hash.slice(1).toLowerCase() || (stored.current.seat?.secret ?? '');
  readonly #listeners: ((view: View) => void)[] = [];
  readonly link = new HostLink({
    dial,
    clock,
    secret: this.#secret,
    key: () => this.#key,
    onstate: (state) => (this.state = state),
    onevent: ({ event, payload }) =>
      event === 'gameChanged' ? this.#showView(payload) : this.#showSeat(payload),
  });

  readonly bridge: BattleBridge = {
    fire: (request) => this.link.request('fire', request),
    resign: (request) => this.link.request('resign', request),
    continueGame: (request) => this.link.request('continueGame', request),
    saveMarks: (request) => this.link.request('saveMarks', request),
    savePencil: (request) => this.link.request('savePencil', request),
    hint: notOffered,
    takeSeat: notOffered,
    on: (name, listener) => {
      if (name !== 'gameChanged') return () => undefined;
      const onview = listener as (view: View) => void;
      this.#listeners.push(onview);
      return () => void this.#listeners.splice(this.#listeners.indexOf(onview), 1);
    },
  };

  join(name: string): Promise<Result<null>> {
    const key = this.#key ?? newSecret();
    stored.change({ name, seat: { secret: this.#secret, key } });
    return this.link.request('join', { name, key });
  }

  /** The fleet stays a draft until the computer has it. */
  async deploy({ id, rules }: View, layout: Layout): Promise<Result<View>> {
    stored.change({ fleetDrafts: [[rulesKey(rules), [...layout]]] });
    const placed = await this.link.request('deployFleet', { id, layout });
    if (!placed.ok) return placed;
    stored.change({ fleetDrafts: [] });
    this.#showView(placed.value);
    return placed;
  }

  async reopen(): Promise<void> {
    await this.link.request('refresh', undefined);
    this.reopenings++;
  }

  get #key(): string | undefined {
    const { seat } = stored.current;
    return seat?.secret === this.#secret ? seat.key : undefined;
  }

  #showSeat(shown: GuestEvents['seatChanged']): void {
    if (!('game' in shown)) this.invitation = shown;
    else {
      this.seat = shown;
      // A battle that is on screen catches up with what it missed.
      this.#showView(shown.game.view);
    }
  }

  #showView(view: View): void {
    const { seat } = this;
    if (seat?.game.view.id !== view.id) return;
    this.seat = { ...seat, game: { ...seat.game, view } };
    for (const listener of [...this.#listeners]) listener(view);
  }
}
