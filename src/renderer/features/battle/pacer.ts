export type Beat = 'aim' | 'shell' | 'type' | 'pause' | 'linger' | 'sink';

/** A beat's length at the current speed, in milliseconds, from the style tokens. */
export function beatLength(beat: Beat): number {
  const token = getComputedStyle(document.documentElement).getPropertyValue(`--beat-${beat}`);
  return CSSNumericValue.parse(token).to('ms').value;
}

/** Times one scene of an animation. Once it is skipped, every wait in it ends at once. */
export class Pacer {
  skipped = false;
  #wake: (() => void) | undefined;

  skip(): void {
    this.skipped = true;
    this.#wake?.();
  }

  /** Calls `onstep` about every `stepMs` through the beat, with the share of it that has passed. */
  async run(beat: Beat, stepMs: number, onstep?: (progress: number) => void): Promise<void> {
    const length = beatLength(beat);
    const start = performance.now();
    for (let passed = 0; passed < length && !this.skipped; passed = performance.now() - start) {
      onstep?.(passed / length);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, Math.ceil(Math.min(stepMs, length - passed)));
      });
    }
  }

  wait(beat: Beat): Promise<void> {
    return this.run(beat, Infinity);
  }
}
