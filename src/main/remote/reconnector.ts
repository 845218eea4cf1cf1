import type SecretStream from '@hyperswarm/secret-stream';
import type { FriendStatus } from '../../contract/remote';
import type { Friend } from '../../core/game/sides';
import type { Refusal } from '../../core/result';
import { Channel, type Identity } from './channel';
import { RetryLoop } from './retry-loop';
import type { StreamKeys, Network } from './networks/network';

/**
 * Both peers dial and dead streams linger, so several can be open. Beyond this, the oldest is
 * closed.
 */
const MAX_CHANNELS = 4;
/** How long a friend who has not answered is still said to be connecting. */
const CONNECTING_MS = 4000;
/** The delay before redialling, so that a peer that drops every stream causes no busy loop. */
const REDIAL_MS = 300;

export interface ReconnectorDeps {
  readonly network: Network;
  readonly identity: Identity;
  readonly friendKey: string;
  /** Uses an authenticated channel until it closes. */
  readonly runChannel: (channel: Channel, friend: Friend) => Promise<void>;
  readonly onChange: () => void;
  readonly report: (error: unknown) => Refusal;
}

/** Keeps a channel open to one friend, and reconnects after a loss. Both peers listen and dial. */
export class Reconnector {
  presence: FriendStatus['presence'] = 'connecting';
  /** Why the latest attempt failed, unless the friend simply was not there. */
  trouble: Refusal | null = null;

  readonly #channels = new Set<Channel>();
  readonly #authenticated = new Set<Channel>();
  readonly #retries = new RetryLoop((signal) =>
    this.#call(signal).catch((error: unknown) => this.#fail(error)),
  );
  #connectTimer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(private readonly deps: ReconnectorDeps) {
    deps.network
      .listen(this.#streamKeys, (stream) => void this.#handshake(stream))
      .catch((error: unknown) => this.#fail(error));
    this.#search(0);
  }

  /** Takes over a channel on which both hellos have been exchanged. */
  async adopt(channel: Channel, friend: Friend): Promise<void> {
    this.#track(channel);
    this.#authenticated.add(channel);
    this.#retries.stop();
    clearTimeout(this.#connectTimer);
    this.#setStatus('here', null);
    try {
      await this.deps.runChannel(channel, friend);
    } catch (error) {
      this.#fail(error);
    }
    this.#drop(channel);
    this.#authenticated.delete(channel);
    if (this.#authenticated.size === 0) this.#search(REDIAL_MS);
  }

  close(): void {
    this.#closed = true;
    this.#retries.stop();
    clearTimeout(this.#connectTimer);
    for (const channel of this.#channels) channel.close();
  }

  get #streamKeys(): StreamKeys {
    return { seed: this.deps.identity.seed, other: this.deps.friendKey };
  }

  #search(afterMs: number): void {
    if (this.#closed) return;
    this.#retries.start(afterMs);
    this.#connectTimer = setTimeout(() => void this.#onConnectTimeout(), CONNECTING_MS);
    this.#setStatus('connecting', this.trouble);
  }

  /** Checks this computer's own network first, so that its outage is not blamed on the friend. */
  async #onConnectTimeout(): Promise<void> {
    this.#setAway((await this.deps.network.diagnose()) ?? this.trouble);
  }

  async #call(signal: AbortSignal): Promise<void> {
    const stream = await this.deps.network.dial(this.#streamKeys, signal);
    if (stream.ok && stream.value) void this.#handshake(stream.value);
    else if (!signal.aborted) this.#setAway(stream.ok ? null : stream);
  }

  async #handshake(stream: SecretStream): Promise<void> {
    const { identity, friendKey } = this.deps;
    const channel = new Channel(stream);
    this.#track(channel);
    channel.sendHello(identity);
    const friend = await channel.receiveHello(identity.key);
    if (friend.ok && friend.value.key === friendKey) return this.adopt(channel, friend.value);
    this.#channels.delete(channel);
    channel.finish();
    if (!friend.ok && friend.code === 'version-differs') this.#setAway(friend);
  }

  #track(channel: Channel): void {
    const [oldest = channel] = this.#channels.add(channel);
    if (this.#closed) this.#drop(channel);
    else if (this.#channels.size > MAX_CHANNELS) this.#drop(oldest);
  }

  #drop(channel: Channel): void {
    this.#channels.delete(channel);
    channel.close();
  }

  #setAway(trouble: Refusal | null): void {
    if (this.#authenticated.size === 0) this.#setStatus('away', trouble);
  }

  #fail(error: unknown): void {
    if (!this.#closed) this.#setStatus(this.presence, this.deps.report(error));
  }

  #setStatus(presence: FriendStatus['presence'], trouble: Refusal | null): void {
    if (this.#closed || (presence === this.presence && trouble?.code === this.trouble?.code))
      return;
    Object.assign(this, { presence, trouble });
    this.deps.onChange();
  }
}
