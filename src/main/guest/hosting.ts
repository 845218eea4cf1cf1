import { isDeepStrictEqual } from 'node:util';
import type { Invitation } from '../../contract/guest';
import type { LocalNetwork, PhoneStatus } from '../../contract/phone';
import { viewOf } from '../../core/game/game';
import { PLAYER } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import type { Rules } from '../../core/rules/rules';
import { SerialQueue } from '../system/serial-queue';
import type { Transport } from './connection';
import { GuestSeat, type GuestSeatDeps } from './guest-seat';
import type { Endpoint, PageServer } from './server';

export interface HostingDeps extends GuestSeatDeps {
  readonly networks: () => Promise<LocalNetwork[]>;
  readonly serve: (at: Endpoint, onconnect: (transport: Transport) => void) => Promise<PageServer>;
  readonly playerName: () => string;
  readonly onchange: (status: PhoneStatus) => void;
}

const NETWORK_CHECK_MS = 2000;

/** Serves one guest's seat while its game is open in the window. */
export class Hosting {
  /** The latest seat and its endpoint outlast the server, so that a visit to the menu needs no new link. */
  #seat: GuestSeat | undefined;
  #endpoint: Endpoint = { address: '', port: 0 };
  #server: PageServer | undefined;
  #networks: LocalNetwork[] = [];
  #watch: NodeJS.Timeout | undefined;
  /** One at a time, or a server that was still starting could outlive the request to stop it. */
  readonly #jobs = new SerialQueue();

  constructor(private readonly deps: HostingDeps) {}

  invite(rules: Rules): Promise<Result<PhoneStatus>> {
    const host = this.deps.playerName();
    return this.#jobs.run(() => this.#open(this.#newSeat({ host, guest: null, rules }, null)));
  }

  host(id: string): Promise<Result<PhoneStatus>> {
    return this.#jobs.run(async () => {
      const seat = this.#seatIn(id);
      if (!seat.ok) return seat;
      return this.#server ? ok(this.#statusOf(seat.value)) : this.#open(seat.value);
    });
  }

  newLink(address: string): Promise<Result<PhoneStatus>> {
    return this.#jobs.run(async () => {
      if (!this.#seat || !this.#server) return refuse('stale-request');
      this.#seat.renewLink();
      return this.#open(this.#seat, address);
    });
  }

  rematch(id: string): Promise<Result<View>> {
    return this.#jobs.run(async () => {
      const seat = this.#seatIn(id);
      const next = seat.ok ? await this.deps.write(() => seat.value.rematch()) : seat;
      const stored = next.ok ? this.deps.games.load(next.value) : next;
      return stored.ok ? ok(viewOf(stored.value.game, PLAYER)) : stored;
    });
  }

  stop(): Promise<void> {
    return this.#jobs.run(() => this.#close());
  }

  #seatIn(id: string): Result<GuestSeat> {
    const stored = this.deps.games.load(id);
    if (!stored.ok) return stored;
    const { rules, players } = stored.value.game.setup;
    const [host, guest] = players;
    if (guest.kind !== 'guest' || stored.value.someoneElses) return refuse('no-such-game');
    if (this.#seat?.holds(id)) return ok(this.#seat);
    return ok(this.#newSeat({ host: host.name, guest: guest.name, rules }, id));
  }

  #newSeat(invitation: Invitation, id: string | null): GuestSeat {
    this.#close();
    return (this.#seat = new GuestSeat(invitation, id, this.deps, () => this.#report()));
  }

  async #open(seat: GuestSeat, wanted?: string): Promise<Result<PhoneStatus>> {
    const networks = (this.#networks = await this.deps.networks());
    const before = this.#endpoint;
    const kept = wanted ?? (seat.link ? undefined : before.address);
    const network = networks.find(({ address }) => address === kept) ?? networks[0];
    if (!network) return refuse('no-private-network');
    const { address } = network;
    if (this.#server && address === before.address) return ok(this.#statusOf(seat));

    this.#close();
    const serve = (port: number): Promise<PageServer> =>
      this.deps.serve({ address, port }, (transport) => seat.accept(transport));
    try {
      // On the last port, a phone that is still open comes back, or hears why it cannot.
      const server = await serve(before.port).catch(() => serve(0));
      this.#endpoint = { address, port: server.port };
      if (!isDeepStrictEqual(this.#endpoint, before)) seat.renewLink();
      this.#server = server;
    } catch (error) {
      return refuse('cannot-serve', { detail: String(error) });
    }
    this.#watch = setInterval(() => void this.#checkNetworks(), NETWORK_CHECK_MS);
    return ok(this.#statusOf(seat));
  }

  #close(): void {
    const server = this.#server;
    this.#server = undefined;
    clearInterval(this.#watch);
    this.#seat?.disconnect();
    // A link that was on show is good for no later showing.
    if (this.#seat?.link) this.#seat.renewLink();
    server?.close();
  }

  async #checkNetworks(): Promise<void> {
    const networks = await this.deps.networks();
    if (isDeepStrictEqual(networks, this.#networks)) return;
    this.#networks = networks;
    this.#report();
  }

  #statusOf({ status, link }: GuestSeat): PhoneStatus {
    const { address, port } = this.#endpoint;
    const networks = this.#networks;
    return { ...status, link: link && `http://${address}:${port}/#${link}`, address, networks };
  }

  #report(): void {
    if (this.#seat && this.#server) this.deps.onchange(this.#statusOf(this.#seat));
  }
}
