import type { OnStream, StreamKeys } from './network';

/** Who may call, by public key. It changes while the listener is open. */
export type Callers = ReadonlyMap<string, OnStream>;

export interface Listener<Ready> {
  readonly ready: Promise<Ready>;
  close(): Promise<void>;
}

/** One listener for each of this end's keys, open for as long as it has a caller to admit. */
export class Listeners<Ready> {
  readonly #bySeed = new Map<string, [Listener<Ready>, Map<string, OnStream>]>();
  readonly #closing = new Map<string, Promise<unknown>>();
  #closed = false;

  constructor(private readonly open: (seed: string, callers: Callers) => Listener<Ready>) {}

  /** Gives nothing if it was stopped first. */
  async add(
    { seed, other }: StreamKeys,
    onStream: OnStream,
    until?: AbortSignal,
  ): Promise<Ready | undefined> {
    // A key cannot be used by two listeners at once.
    await this.#closing.get(seed);
    if (this.#closed || until?.aborted) return undefined;
    const callers = this.#bySeed.get(seed)?.[1] ?? new Map<string, OnStream>();
    const listener = this.#bySeed.get(seed)?.[0] ?? this.open(seed, callers);
    this.#bySeed.set(seed, [listener, callers.set(other, onStream)]);
    until?.addEventListener('abort', () => {
      callers.delete(other);
      if (callers.size === 0) this.#close(seed);
    });
    return listener.ready;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const seed of this.#bySeed.keys()) this.#close(seed);
    await Promise.all(this.#closing.values());
  }

  #close(seed: string): void {
    const [listener] = this.#bySeed.get(seed) ?? [];
    this.#bySeed.delete(seed);
    if (listener) this.#closing.set(seed, Promise.allSettled([listener.close()]));
  }
}
