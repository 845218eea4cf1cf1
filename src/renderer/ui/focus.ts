/** A finger is the main pointer, so a text box that takes the focus brings up a keyboard. */
export const usesTouch = (): boolean => matchMedia('(pointer: coarse)').matches;

/** An attachment that gives an element the focus when it appears. */
export const focused = (element: HTMLElement): void => element.focus();

/**
 * Stops the focus from being lost. A click on the background does not move it, and when its element
 * is removed it goes to the heading or an open dialog.
 */
export function keepFocus(): void {
  let holder: EventTarget | null = null;
  document.addEventListener('focusin', ({ target }) => (holder = target));
  document.addEventListener('mousedown', (event) => {
    const control = 'button, input, select, textarea, label, dialog, [tabindex]';
    if (event.target instanceof Element && !event.target.closest(control)) event.preventDefault();
  });
  new MutationObserver(() => {
    const lost = holder instanceof Node && !holder.isConnected;
    if (!lost || document.activeElement !== document.body) return;
    // All that lies under the top dialog is inert, and refuses the focus.
    for (const candidate of document.querySelectorAll<HTMLElement>('h1, dialog[open] button'))
      if (document.activeElement === document.body) candidate.focus();
  }).observe(document.body, { childList: true, subtree: true });
}
