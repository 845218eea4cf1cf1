/** Counts events in fixed windows of one second. */
export class RateLimit {
  #second = { began: 0, events: 0 };

  constructor(private readonly perSecond: number) {}

  /** Counts one more event, and says whether it is within the limit. */
  admit(): boolean {
    const now = performance.now();
    if (now >= this.#second.began + 1000) this.#second = { began: now, events: 0 };
    return ++this.#second.events <= this.perSecond;
  }
}
