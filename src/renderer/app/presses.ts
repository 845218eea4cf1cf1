const CONTROL = 'button, input, select, label, [role=gridcell]';

const isOn = (path: EventTarget[], control: Element): boolean =>
  path.some(
    (part) => part === control || (part instanceof HTMLLabelElement && part.control === control),
  );

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Lets a control act, or take the focus, only on a press that began on it. The end of a tap, a
 * double click or a held key goes to whatever is there by then, which may be a screen that the
 * press itself brought up. Returns a function that ends the watch.
 */
export function guardPresses(): () => void {
  let pressed: EventTarget[] = [];
  let firstClicked: EventTarget[] = [];
  let keyTarget: EventTarget | null = null;

  function checkClick(event: MouseEvent): void {
    // A click that counts no presses comes from a key or a screen reader.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    if (event.detail === 1) firstClicked = pressed;
    const control = event.target.closest(CONTROL);
    if (!control) return;
    // A board must hear of a second click, to undo what its press began.
    const began = control.role === 'gridcell' || isOn(firstClicked, control);
    if (!began || !isOn(pressed, control)) drop(event);
  }

  function checkKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    if (!event.repeat) keyTarget = event.target;
    else if (event.target !== keyTarget) drop(event);
  }

  const watch = new AbortController();
  const options = { capture: true, signal: watch.signal };
  window.addEventListener('pointerdown', (event) => (pressed = event.composedPath()), options);
  window.addEventListener('mousedown', checkClick, options);
  window.addEventListener('click', checkClick, options);
  window.addEventListener('keydown', checkKey, options);
  return () => watch.abort();
}
