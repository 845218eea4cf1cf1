/**
 * The least delay between attempts. Up to as much again is added as jitter, so that two peers do
 * not keep colliding.
 */
const GAP_MS = 1250;
/** An attempt at an address that has gone stale takes many seconds to fail, and must not hold up the next. */
const MAX_AT_ONCE = 8;

/**
 * Repeats an attempt until it is stopped. There is no backoff, since nothing would signal that an
 * outage is over.
 */
export class RetryLoop {
  #timer: NodeJS.Timeout | undefined;
  readonly #underWay = new Set<AbortController>();

  /** The signal tells an attempt that it is no longer wanted. */
  constructor(private readonly attempt: (signal: AbortSignal) => Promise<void>) {}

  start(afterMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.start(GAP_MS * (1 + Math.random()));
      if (this.#underWay.size === MAX_AT_ONCE) return;
      const call = new AbortController();
      this.#underWay.add(call);
      void this.attempt(call.signal).finally(() => this.#underWay.delete(call));
    }, afterMs);
  }

  stop(): void {
    clearTimeout(this.#timer);
    for (const call of this.#underWay) call.abort();
  }
}
