const CONTROL = 'button, input, select, label, a, summary, [role=gridcell]';

/** The click that focuses a window and the focus itself come this close together, in either order. */
const SAME_MOMENT_MS = 100;

const isOn = (path: EventTarget[], control: Element): boolean =>
  path.some(
    (part) => part === control || (part instanceof HTMLLabelElement && part.control === control),
  );

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Drops a click on a control unless the press began on that control. Otherwise the end of a tap or
 * a double click could land on a screen that the first press had just opened.
 */
function guardClicks(options: AddEventListenerOptions): void {
  let pressed: EventTarget[] = [];
  let firstClicked: EventTarget[] = [];

  function check(event: MouseEvent): void {
    // A click with a `detail` of 0 comes from a key or a screen reader.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    if (event.detail === 1) firstClicked = pressed;
    const control = event.target.closest(CONTROL) ?? event.target;
    const board = control.closest('[role=grid]');
    // The placement board needs the second click of a double click, to put the ship back.
    const began = board?.matches('.draggable') === true || isOn(firstClicked, board ?? control);
    if (!began || !isOn(pressed, control)) drop(event);
  }

  window.addEventListener('pointerdown', (event) => (pressed = event.composedPath()), options);
  window.addEventListener('mousedown', check, options);
  window.addEventListener('click', check, options);
}

/** A press on a board that brings the window forward does nothing else. */
function guardFocusingPress(options: AddEventListenerOptions): void {
  let focusedAt = -Infinity;
  let ignored = false;

  function onpointerdown(event: PointerEvent): void {
    const onBoard = event.target instanceof Element && event.target.closest('[role=grid]') !== null;
    ignored = onBoard && event.timeStamp < focusedAt + SAME_MOMENT_MS;
    focusedAt = -Infinity;
    if (ignored) drop(event);
  }

  const { signal } = options;
  window.addEventListener('blur', () => (focusedAt = Infinity), { signal });
  window.addEventListener('focus', ({ timeStamp }) => (focusedAt = timeStamp), { signal });
  window.addEventListener('pointerdown', onpointerdown, options);
  window.addEventListener('keydown', () => (ignored = false), options);
  for (const type of ['pointerup', 'click', 'contextmenu'] as const)
    window.addEventListener(type, (event) => ignored && event.pointerType && drop(event), options);
}

/**
 * Drops key repeats, except for navigation keys and while editing text. The native menu receives
 * only the keys that the page lets through, so this applies to its accelerators too.
 */
function guardHeldKeys(options: AddEventListenerOptions): void {
  let edited = false;

  function onkeydown(event: KeyboardEvent): void {
    if (!event.repeat) edited = false;
    else if (!edited && !event.isComposing && !/^(Arrow|Page)/.test(event.key)) drop(event);
  }

  window.addEventListener('keydown', onkeydown, options);
  // A switch or a slider sends a plain event.
  window.addEventListener('input', (event) => (edited = event instanceof InputEvent), options);
}

/** Makes one press do one thing, on every screen. Returns a function that removes the listeners. */
export function guardInput(): () => void {
  const watch = new AbortController();
  const options = { capture: true, signal: watch.signal };
  guardFocusingPress(options);
  guardClicks(options);
  guardHeldKeys(options);
  return () => watch.abort();
}
