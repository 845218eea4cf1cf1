const CONTROL = 'button, input, select, label, [role=gridcell]';

/**
 * Lets a control act, or take the focus, only on a press that began on it. A tap is delivered to
 * whatever lies under the finger as it lifts, which may be a screen that the touch itself brought up.
 * Returns a function that ends the watch.
 */
export function guardPresses(): () => void {
  let pressed: EventTarget[] = [];

  function beganOn(control: Element): boolean {
    return pressed.some(
      (part) => part === control || (part instanceof HTMLLabelElement && part.control === control),
    );
  }

  function check(event: MouseEvent): void {
    // A click that counts no presses comes from a key or a screen reader.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest(CONTROL);
    if (!control || beganOn(control)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const watch = new AbortController();
  const options = { capture: true, signal: watch.signal };
  window.addEventListener('pointerdown', (event) => (pressed = event.composedPath()), options);
  window.addEventListener('mousedown', check, options);
  window.addEventListener('click', check, options);
  return () => watch.abort();
}
