/** In pixels. A notch gives 50 to 120, by system and zoom, and quick ones arrive added together. */
const STEP = 50;
const NOTCH = 120;

/** Turns the wheel into steps: one for a notch, and one for a touchpad's movements as they add up. */
export class WheelSteps {
  #carried = 0;

  /** Negative for backwards. */
  add({ deltaY, deltaMode }: Pick<WheelEvent, 'deltaY' | 'deltaMode'>): number {
    if (deltaY * this.#carried < 0) this.#carried = 0;
    this.#carried += deltaMode === 0 ? deltaY : Math.sign(deltaY) * NOTCH;
    if (Math.abs(this.#carried) < STEP) return 0;
    this.#carried = 0;
    return Math.sign(deltaY) * Math.max(1, Math.round(Math.abs(deltaY) / NOTCH));
  }
}

/** Whether the wheel has something to scroll where the pointer is. */
export const isOverScroller = (event: WheelEvent): boolean =>
  event
    .composedPath()
    .some(
      (target) =>
        target instanceof Element &&
        target.scrollHeight > target.clientHeight &&
        ['auto', 'scroll'].includes(getComputedStyle(target).overflowY),
    );
