import type { Clock } from '../../app/clock';

/** One timed part of a shot's animation. */
export type Phase =
  'aim' | 'shell' | 'last-shell' | 'weapon' | 'type' | 'pause' | 'linger' | 'sink';

export interface Timing {
  readonly clock: Clock;
  /** In milliseconds, at the speed that is now set. */
  readonly phaseDuration: (phase: Phase) => number;
}

/** From the style tokens, which follow the Speed setting and the system's wish for less motion. */
export function cssPhaseDuration(phase: Phase): number {
  const token = getComputedStyle(document.documentElement).getPropertyValue(`--phase-${phase}`);
  // The build may write a time in seconds, and Firefox has no `CSSNumericValue` to read it with.
  return parseFloat(token) * (token.trim().endsWith('ms') ? 1 : 1000);
}

/** Times one animation. Once it is skipped, every wait in it ends at once. */
export class AnimationTimer {
  skipped = false;
  #wake: (() => void) | undefined;

  constructor(private readonly timing: Timing) {}

  skip(): void {
    this.skipped = true;
    this.#wake?.();
  }

  /** Calls `onstep` about every `stepMs` through the phase, with the share of it that has passed. */
  async run(phase: Phase, stepMs: number, onstep?: (progress: number) => void): Promise<void> {
    const { clock, phaseDuration } = this.timing;
    const length = phaseDuration(phase);
    const start = clock.now();
    for (let passed = 0; passed < length && !this.skipped; passed = clock.now() - start) {
      onstep?.(passed / length);
      await this.#sleep(Math.min(stepMs, length - passed));
    }
  }

  /** Begins a phase, and gives a function that waits until a share of it has passed. */
  begin(phase: Phase): (share: number) => Promise<void> {
    const { clock, phaseDuration } = this.timing;
    const [start, length] = [clock.now(), phaseDuration(phase)];
    return (share) => this.#sleep(start + length * share - clock.now());
  }

  wait(phase: Phase): Promise<void> {
    return this.run(phase, Infinity);
  }

  async #sleep(milliseconds: number): Promise<void> {
    if (this.skipped || milliseconds <= 0) return;
    const { promise, resolve } = Promise.withResolvers<null>();
    this.#wake = (): void => resolve(null);
    const cancel = this.timing.clock.after(Math.ceil(milliseconds), this.#wake);
    await promise;
    cancel();
  }
}
