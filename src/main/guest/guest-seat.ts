import type { GuestOperation, GuestRequest, Invitation } from '../../contract/guest';
import type { CloseReason } from '../../contract/guest-close';
import type { SeatStatus } from '../../contract/phone';
import { newSecret } from '../../contract/sealed-channel';
import { GUEST } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import type { Rules } from '../../core/rules/rules';
import type { MatchHandlers, MatchService } from '../match/match-service';
import type { Viewer } from '../match/seats';
import type { GameStore } from '../store/games';
import type { Write } from '../store/write-guard';
import { Connection, type ConnectionOwner, type Transport } from './connection';

export interface GuestSeatDeps {
  readonly service: MatchService;
  readonly games: GameStore;
  readonly write: Write;
  /** Stores a game with no fleets, and gives its id. */
  readonly startGame: (rules: Rules, guest: string) => Result<string>;
  readonly report: (error: unknown) => Refusal;
}

/** How many old secrets are kept, so that a phone can be told what became of its own. */
const RETIRED_SECRETS = 16;

/**
 * The guest's side of a game and its rematches. Either a link is out, which can only look and join,
 * or one phone has a key, which plays. Neither is ever stored.
 */
export class GuestSeat implements ConnectionOwner {
  #secret = { kind: 'link' as 'link' | 'key', value: newSecret() };
  #retired: [secret: string, fate: CloseReason][] = [];
  readonly #connections = new Set<Connection>();
  #phone: { connection: Connection; viewer: Viewer; match: MatchHandlers } | undefined;
  #presence: SeatStatus['presence'] = 'connecting';
  /** The game on the phone. It falls behind `latest` until the guest accepts a rematch. */
  #shown: string | null;
  readonly #finished = new Set<string>();
  #wantsRematch = false;

  constructor(
    private invitation: Invitation,
    private latest: string | null,
    private readonly deps: GuestSeatDeps,
    private readonly onchange: () => void,
  ) {
    this.#shown = latest;
  }

  /** The link's secret, until it is spent. */
  get link(): string | null {
    return this.#secret.kind === 'link' ? this.#secret.value : null;
  }

  get status(): SeatStatus {
    return { game: this.latest, presence: this.#presence, wantsRematch: this.#wantsRematch };
  }

  holds(id: string): boolean {
    return id === this.latest || this.#finished.has(id);
  }

  accept(transport: Transport): void {
    this.#connections.add(new Connection(transport, this));
  }

  /** Unseats any phone. */
  renewLink(): void {
    [this.#shown, this.#wantsRematch] = [this.latest, false];
    this.#replaceSecret('link', newSecret(), 'phone-replaced-link');
  }

  /** A phone keeps its key, for when the game is opened again. */
  disconnect(): void {
    for (const connection of this.#connections) connection.close('phone-game-closed');
  }

  /** The host's Play again, which gives the next game's id. Call it in a write. */
  rematch(): Result<string> {
    const { rules, guest } = this.invitation;
    if (this.latest === null || guest === null) return refuse('no-such-game');
    if (!this.deps.games.loadFinished(this.latest).ok) return ok(this.latest);
    const next = this.deps.startGame(rules, guest);
    if (!next.ok) return next;
    this.#finished.add(this.latest);
    this.latest = next.value;
    if (this.#wantsRematch || this.link) this.#shown = next.value;
    this.#wantsRematch = false;
    this.onchange();
    this.#showSeat();
    return next;
  }

  secrets(): string[] {
    return [this.#secret.value, ...this.#retired.map(([secret]) => secret)];
  }

  onopen(connection: Connection): void {
    const [, fate] = this.#retired.find(([secret]) => secret === connection.secret) ?? [];
    if (fate) connection.close(fate);
    else if (this.link) connection.send({ event: 'seatChanged', payload: this.invitation });
    else this.#seat(connection);
  }

  onclose(connection: Connection): void {
    this.#connections.delete(connection);
    if (this.#phone?.connection !== connection) return;
    this.deps.service.disconnect(this.#phone.viewer);
    [this.#phone, this.#presence] = [undefined, 'away'];
    this.onchange();
  }

  answer(connection: Connection, name: GuestOperation, request: unknown): Promise<Result<unknown>> {
    return this.#answer(connection, name, request).catch((error: unknown) => {
      const refusal = this.deps.report(error);
      // An error's own words may name the host's files.
      return refusal.code === 'failure' ? refuse('failure', { detail: name }) : refusal;
    });
  }

  async #answer(
    from: Connection,
    name: GuestOperation,
    request: unknown,
  ): Promise<Result<unknown>> {
    if (name === 'ping') return ok(null);
    if (name === 'join')
      return this.deps.write(() => this.#join(from, request as GuestRequest<'join'>));
    if (this.#phone?.connection !== from) return refuse('bad-request', { detail: 'not seated' });
    if (name === 'refresh') return this.#showSeat();
    if (name === 'playAgain') return this.#playAgain();
    // To the match, another side is only a late request, which a page would pass over in silence.
    const { side = GUEST } = request as { side?: number };
    if (side !== GUEST) return refuse('bad-request', { detail: 'not your seat' });
    return this.#phone.match[name](request as never);
  }

  #join(from: Connection, { name, key }: GuestRequest<'join'>): Result<null> {
    if (!this.#connections.has(from)) return refuse('phone-spent-link');
    if (!this.link) return ok(null);
    if (this.secrets().includes(key)) return refuse('bad-request', { detail: 'not a new key' });
    if (this.latest === null) {
      const game = this.deps.startGame(this.invitation.rules, name);
      if (!game.ok) return game;
      this.latest = this.#shown = game.value;
      this.invitation = { ...this.invitation, guest: name };
    }
    // This closes the phone's own connection too. It comes back with its key.
    this.#replaceSecret('key', key, 'phone-spent-link');
    return ok(null);
  }

  #replaceSecret(kind: 'link' | 'key', value: string, fate: CloseReason): void {
    this.#retired = [...this.#retired.slice(1 - RETIRED_SECRETS), [this.#secret.value, fate]];
    this.#secret = { kind, value };
    for (const connection of this.#connections) if (connection.secret) connection.close(fate);
    this.#presence = 'connecting';
    this.onchange();
  }

  #seat(connection: Connection): void {
    const earlier = this.#phone;
    const viewer: Viewer = {
      seatsIn: ({ setup }) => (setup.id === this.#shown ? [GUEST] : []),
      emit(event, payload) {
        if (event === 'gameChanged') connection.send({ event, payload: payload as View });
      },
    };
    this.#phone = { connection, viewer, match: this.deps.service.connect(viewer) };
    if (earlier) this.deps.service.disconnect(earlier.viewer);
    earlier?.connection.close('phone-other-tab');
    this.#presence = 'here';
    this.onchange();
    this.#showSeat();
  }

  /** Only the host starts a game, so a guest cannot fill Resume. */
  #playAgain(): Result<null> {
    if (this.#shown !== this.latest) this.#shown = this.latest;
    else if (this.deps.games.loadFinished(this.latest ?? '').ok) this.#wantsRematch = true;
    this.onchange();
    return this.#showSeat();
  }

  #showSeat(): Result<null> {
    if (!this.#phone || this.#shown === null) return ok(null);
    const game = this.#phone.match.openGame({ id: this.#shown });
    if (!game.ok) return game;
    const rematch = this.#shown !== this.latest ? 'host' : this.#wantsRematch ? 'guest' : null;
    if ('view' in game.value)
      this.#phone.connection.send({ event: 'seatChanged', payload: { game: game.value, rematch } });
    return ok(null);
  }
}
