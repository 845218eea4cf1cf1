const TICK_MS = 1000;
/** A tick that comes later than this has slept, or the system's clock was changed. */
const MAX_TICK_MS = 5000;
/** The most that a crash can take off the clock. */
const SAVE_MS = 10_000;

/**
 * Times the puzzle that is on screen. Minutes may pass between its moves, so the gaps cannot be capped
 * as `PlayClock` does. It adds up ticks instead, and none come while the computer sleeps.
 */
export class PuzzleClock {
  #running: { readonly id: string; readonly timer: NodeJS.Timeout } | undefined;
  #tickedAt = 0;
  #unsavedMs = 0;

  constructor(private readonly save: (id: string, playedMs: number) => void) {}

  /** Stops it for any other puzzle. */
  start(id: string): void {
    if (this.#running?.id === id) return;
    this.stop();
    this.#tickedAt = Date.now();
    const timer = setInterval(() => {
      this.#tick();
      if (this.#unsavedMs >= SAVE_MS) this.save(id, this.lap(id));
    }, TICK_MS);
    this.#running = { id, timer };
  }

  /** With an id, only if that is the puzzle being timed. */
  stop(id = this.#running?.id): void {
    if (!id || this.#running?.id !== id) return;
    const playedMs = this.lap(id);
    clearInterval(this.#running.timer);
    this.#running = undefined;
    if (playedMs > 0) this.save(id, playedMs);
  }

  /** The time that is not yet saved, which the caller must now save. */
  lap(id: string): number {
    if (this.#running?.id !== id) return 0;
    this.#tick();
    const playedMs = this.#unsavedMs;
    this.#unsavedMs = 0;
    return playedMs;
  }

  #tick(): void {
    const now = Date.now();
    const passed = now - this.#tickedAt;
    if (passed > 0 && passed <= MAX_TICK_MS) this.#unsavedMs += passed;
    this.#tickedAt = now;
  }
}
