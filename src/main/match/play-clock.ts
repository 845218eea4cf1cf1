/** A longer gap between moves is time away, even with the window in front. */
const MAX_THINK_MS = 60_000;

/** Measures time spent playing, from move to move. */
export class PlayClock {
  /** Null while the player is in another window. */
  #runningSince: number | null = 0;
  #banked = 0;

  constructor(readonly now: () => number) {}

  pause(): void {
    this.#bank();
    this.#runningSince = null;
  }

  resume(): void {
    this.#runningSince ??= this.now();
  }

  /** The time played since the last lap. */
  lap(): number {
    this.#bank();
    const played = Math.min(this.#banked, MAX_THINK_MS);
    this.#banked = 0;
    return played;
  }

  #bank(): void {
    if (this.#runningSince === null) return;
    const now = this.now();
    this.#banked += Math.max(0, now - this.#runningSince);
    this.#runningSince = now;
  }
}
