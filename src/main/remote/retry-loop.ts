/**
 * The least delay between attempts. Up to as much again is added as jitter, so that two peers do
 * not keep colliding.
 */
const GAP_MS = 1250;
/** An attempt at an address that has gone stale takes many seconds to fail, and must not hold up the next. */
const MAX_AT_ONCE = 8;

/** The gap between attempts grows as a share of the time spent trying, up to `mostMs`. */
export interface Backoff {
  readonly share: number;
  readonly mostMs: number;
}

/** For a player who is watching: nothing would signal that an outage is over. */
export const EAGER: Backoff = { share: 1 / 40, mostMs: 5000 };
/** For a friend who is simply away, and who will call when they come online. */
export const PATIENT: Backoff = { share: 1 / 2, mostMs: 60_000 };

/** Repeats an attempt until it is stopped. */
export class RetryLoop {
  #timer: NodeJS.Timeout | undefined;
  readonly #underWay = new Set<AbortController>();

  /** The signal tells an attempt that it is no longer wanted. */
  constructor(
    private readonly attempt: (signal: AbortSignal) => Promise<void>,
    private readonly backoff: () => Backoff,
  ) {}

  /** Starts afresh, with the shortest gaps. */
  start(afterMs: number): void {
    clearTimeout(this.#timer);
    this.#repeat(afterMs, 0);
  }

  #repeat(afterMs: number, spentMs: number): void {
    this.#timer = setTimeout(() => {
      const { share, mostMs } = this.backoff();
      const gap = Math.min(Math.max(GAP_MS, spentMs * share), mostMs) * (1 + Math.random());
      this.#repeat(gap, spentMs + gap);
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
