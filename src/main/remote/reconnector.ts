import type SecretStream from '@hyperswarm/secret-stream';
import type { ConnectionMode, FriendStatus } from '../../contract/remote';
import type { Refusal } from '../../core/result';
import { Channel, type Identity } from './channel';
import { EAGER, PATIENT, RetryLoop } from './retry-loop';
import type { StreamKeys, Network } from './networks/network';

/**
 * Both peers dial on each network and dead streams linger, so several can be open. Beyond this, the
 * oldest is closed.
 */
const MAX_CHANNELS = 4;
/** How long a friend who has not answered is still said to be connecting. */
const CONNECTING_MS = 4000;
/** The delay before redialling, so that a peer that drops every stream causes no busy loop. */
const REDIAL_MS = 300;
/** Failures which show that the friend is on that network. */
const FOUND: readonly Refusal['code'][] = [
  'friend-unreachable',
  'connection-failed',
  'version-differs',
];

export interface ReconnectorDeps {
  readonly identity: Identity;
  readonly friendKey: string;
  /** Uses an authenticated channel until it closes. */
  readonly runChannel: (channel: Channel) => Promise<void>;
  /** The player has a game with this friend on screen. */
  readonly isAwaited: () => boolean;
  readonly onChange: () => void;
  readonly report: (error: unknown) => Refusal;
}

/** One network, and why the latest attempt on it failed, unless the friend simply was not there. */
interface Route {
  readonly network: Network;
  readonly retries: RetryLoop;
  trouble: Refusal | null;
}

/** Keeps a channel open to one friend, by any network, and reconnects after a loss. Both peers listen and dial. */
export class Reconnector {
  presence: FriendStatus['presence'] = 'connecting';
  trouble: Refusal | null = null;

  readonly #routes = new Map<ConnectionMode, Route>();
  readonly #channels = new Set<Channel>();
  readonly #authenticated = new Set<Channel>();
  readonly #closed = new AbortController();
  #connectTimer: NodeJS.Timeout | undefined;

  constructor(private readonly deps: ReconnectorDeps) {}

  use(mode: ConnectionMode, network: Network): void {
    const fail = (error: unknown): void => this.#fail(error);
    const retries = new RetryLoop(
      (signal) => this.#call(route, signal).catch(fail),
      () => (this.deps.isAwaited() ? EAGER : PATIENT),
    );
    const route: Route = { network, retries, trouble: null };
    this.#routes.set(mode, route);
    network
      .listen(
        this.#streamKeys,
        (stream) => void this.#handshake(route, stream),
        this.#closed.signal,
      )
      .catch(fail);
    this.search();
  }

  /** Calls at once, and then often, unless the friend is connected. */
  search(afterMs = 0): void {
    if (this.#closed.signal.aborted || this.#authenticated.size > 0) return;
    for (const { retries } of this.#routes.values()) retries.start(afterMs);
    clearTimeout(this.#connectTimer);
    this.#connectTimer = setTimeout(() => void this.#onConnectTimeout(), CONNECTING_MS);
    this.#update('connecting');
  }

  /** Takes over a channel on which both hellos have been exchanged. */
  async adopt(channel: Channel): Promise<void> {
    if (!this.#track(channel)) return;
    this.#authenticated.add(channel);
    this.#stopSearching();
    for (const route of this.#routes.values()) route.trouble = null;
    this.#update('here');
    try {
      await this.deps.runChannel(channel);
    } catch (error) {
      this.#fail(error);
    }
    this.#drop(channel);
    this.#authenticated.delete(channel);
    this.search(REDIAL_MS);
  }

  /** `ending` is `finish` to send what is buffered first. */
  close(ending: 'close' | 'finish'): void {
    this.#closed.abort();
    this.#stopSearching();
    for (const channel of this.#channels) channel[ending]();
  }

  get #streamKeys(): StreamKeys {
    return { seed: this.deps.identity.seed, other: this.deps.friendKey };
  }

  /** The route that reaches furthest. A fault of the other matters only if the friend was found there. */
  get #mainRoute(): Route | undefined {
    return this.#routes.get('anywhere') ?? this.#routes.get('same-network');
  }

  #stopSearching(): void {
    for (const { retries } of this.#routes.values()) retries.stop();
    clearTimeout(this.#connectTimer);
  }

  /** Checks this computer's own network first, so that its outage is not blamed on the friend. */
  async #onConnectTimeout(): Promise<void> {
    const route = this.#mainRoute;
    if (route) this.#missed(route, (await route.network.diagnose()) ?? route.trouble);
  }

  async #call(route: Route, signal: AbortSignal): Promise<void> {
    const stream = await route.network.dial(this.#streamKeys, signal);
    if (stream.ok && stream.value) void this.#handshake(route, stream.value);
    else if (!signal.aborted) this.#missed(route, stream.ok ? null : stream);
  }

  async #handshake(route: Route, stream: SecretStream): Promise<void> {
    const { identity, friendKey } = this.deps;
    const channel = new Channel(stream);
    if (!this.#track(channel)) return;
    channel.sendHello(identity);
    const friend = await channel.receiveHello(identity.key);
    if (friend.ok && friend.value.key === friendKey) return this.adopt(channel);
    this.#channels.delete(channel);
    channel.finish();
    if (!friend.ok && friend.code === 'version-differs') this.#missed(route, friend);
  }

  /** False if it came too late, and has been closed. */
  #track(channel: Channel): boolean {
    const [oldest = channel] = this.#channels.add(channel);
    if (this.#closed.signal.aborted) this.#drop(channel);
    else if (this.#channels.size > MAX_CHANNELS) this.#drop(oldest);
    return this.#channels.has(channel);
  }

  #drop(channel: Channel): void {
    this.#channels.delete(channel);
    channel.close();
  }

  #missed(route: Route, trouble: Refusal | null): void {
    if (this.#authenticated.size > 0) return;
    route.trouble = trouble;
    this.#update(route === this.#mainRoute ? 'away' : this.presence);
  }

  #fail(error: unknown): void {
    const route = this.#mainRoute;
    if (!route || this.#closed.signal.aborted) return;
    route.trouble = this.deps.report(error);
    this.#update(this.presence);
  }

  #update(presence: FriendStatus['presence']): void {
    const nearby = this.#routes.get('same-network')?.trouble;
    const trouble =
      nearby && FOUND.includes(nearby.code) ? nearby : (this.#mainRoute?.trouble ?? null);
    const same = presence === this.presence && trouble?.code === this.trouble?.code;
    if (same || this.#closed.signal.aborted) return;
    Object.assign(this, { presence, trouble });
    this.deps.onChange();
  }
}
