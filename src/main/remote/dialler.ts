/** A friend who returns calls at once, so these are for a link that mends by itself. */
const EAGER_MS = 2000;
const EAGER_TRIES = 15;
const PATIENT_MS = 10_000;
/** An attempt at an address that has gone stale takes many seconds to fail, and must not hold up the next. */
const MOST_AT_ONCE = 3;

/** Repeats an attempt until it is stopped. */
export class Dialler {
  #timer: NodeJS.Timeout | undefined;
  #underWay = 0;

  constructor(private readonly attempt: () => Promise<void>) {}

  start(afterMs: number, tries = 0): void {
    this.stop();
    this.#timer = setTimeout(() => {
      this.start(tries < EAGER_TRIES ? EAGER_MS : PATIENT_MS, tries + 1);
      if (this.#underWay === MOST_AT_ONCE) return;
      this.#underWay++;
      void this.attempt().finally(() => this.#underWay--);
    }, afterMs);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
