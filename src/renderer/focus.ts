/** An attachment that gives an element the focus when it appears. */
export const focused = (element: HTMLElement): void => element.focus();

/** Whenever the element with the focus is removed, the screen's heading takes it. */
export function keepFocus(): void {
  let holder: EventTarget | null = null;
  document.addEventListener('focusin', ({ target }) => (holder = target));
  new MutationObserver(() => {
    const lost = holder instanceof Node && !holder.isConnected;
    if (lost && document.activeElement === document.body) document.querySelector('h1')?.focus();
  }).observe(document.body, { childList: true, subtree: true });
}
