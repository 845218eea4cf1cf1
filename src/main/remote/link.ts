import type SecretStream from '@hyperswarm/secret-stream';
import type { FriendStatus } from '../../contract/remote';
import type { Friend } from '../../core/game/sides';
import type { Refusal } from '../../core/result';
import { Channel, type Identity } from './channel';
import { Dialler } from './dialler';
import type { Ends, Network } from './networks/network';

/** Both apps call, and a dead stream lingers, so there can be several. The oldest makes way. */
const MOST_CHANNELS = 4;
/** How long a friend who has not answered is still said to be connecting. */
const CONNECTING_MS = 4000;
/** Keeps an app that drops each stream from being called back without a pause. */
const CALL_BACK_MS = 300;

export interface LinkDeps {
  readonly network: Network;
  readonly identity: Identity;
  readonly friendKey: string;
  /** Uses a greeted channel until it closes. */
  readonly converse: (channel: Channel, friend: Friend) => Promise<void>;
  readonly onChange: () => void;
  readonly report: (error: unknown) => Refusal;
}

/** Keeps a channel open to one friend whenever it can. Each app both listens and calls. */
export class Link {
  presence: FriendStatus['presence'] = 'connecting';
  /** Why the latest attempt failed, unless the friend simply was not there. */
  trouble: Refusal | null = null;

  readonly #channels = new Set<Channel>();
  readonly #greeted = new Set<Channel>();
  readonly #dialler = new Dialler((signal) =>
    this.#call(signal).catch((error: unknown) => this.#fail(error)),
  );
  #patience: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(private readonly deps: LinkDeps) {
    deps.network
      .listen(this.#ends, (stream) => void this.#greet(stream))
      .catch((error: unknown) => this.#fail(error));
    this.#search(0);
  }

  /** Takes over a channel on which both have greeted. */
  async adopt(channel: Channel, friend: Friend): Promise<void> {
    this.#hold(channel);
    this.#greeted.add(channel);
    this.#dialler.stop();
    clearTimeout(this.#patience);
    this.#become('here', null);
    try {
      await this.deps.converse(channel, friend);
    } catch (error) {
      this.#fail(error);
    }
    this.#drop(channel);
    this.#greeted.delete(channel);
    if (this.#greeted.size === 0) this.#search(CALL_BACK_MS);
  }

  close(): void {
    this.#closed = true;
    this.#dialler.stop();
    clearTimeout(this.#patience);
    for (const channel of this.#channels) channel.close();
  }

  get #ends(): Ends {
    return { seed: this.deps.identity.seed, other: this.deps.friendKey };
  }

  #search(afterMs: number): void {
    if (this.#closed) return;
    this.#dialler.start(afterMs);
    this.#patience = setTimeout(() => void this.#losePatience(), CONNECTING_MS);
    this.#become('connecting', this.trouble);
  }

  /** The friend is not said to be away when it is this computer that is cut off. */
  async #losePatience(): Promise<void> {
    this.#missed((await this.deps.network.obstacle()) ?? this.trouble);
  }

  async #call(signal: AbortSignal): Promise<void> {
    const stream = await this.deps.network.dial(this.#ends, signal);
    if (stream.ok && stream.value) void this.#greet(stream.value);
    else if (!signal.aborted) this.#missed(stream.ok ? null : stream);
  }

  async #greet(stream: SecretStream): Promise<void> {
    const { identity, friendKey } = this.deps;
    const channel = new Channel(stream);
    this.#hold(channel);
    channel.greet(identity);
    const friend = await channel.hearGreeting(identity.key);
    if (friend.ok && friend.value.key === friendKey) return this.adopt(channel, friend.value);
    this.#channels.delete(channel);
    channel.finish();
    if (!friend.ok && friend.code === 'version-differs') this.#missed(friend);
  }

  #hold(channel: Channel): void {
    const [oldest = channel] = this.#channels.add(channel);
    if (this.#closed) this.#drop(channel);
    else if (this.#channels.size > MOST_CHANNELS) this.#drop(oldest);
  }

  #drop(channel: Channel): void {
    this.#channels.delete(channel);
    channel.close();
  }

  #missed(trouble: Refusal | null): void {
    if (this.#greeted.size === 0) this.#become('away', trouble);
  }

  #fail(error: unknown): void {
    if (!this.#closed) this.#become(this.presence, this.deps.report(error));
  }

  #become(presence: FriendStatus['presence'], trouble: Refusal | null): void {
    if (this.#closed || (presence === this.presence && trouble?.code === this.trouble?.code))
      return;
    Object.assign(this, { presence, trouble });
    this.deps.onChange();
  }
}
