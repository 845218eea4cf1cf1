import { on } from 'svelte/events';

/**
 * Reports whether the player can see the screen: the window has the focus, and no dialog lies over
 * it. It reports at once, at each change, and false when the function that it returns is called.
 */
export function watchPresence(report: (present: boolean) => void): () => void {
  let focused = document.hasFocus();
  let present: boolean | undefined;
  function check(): void {
    const now = focused && !document.querySelector('dialog[open]');
    if (now !== present) report((present = now));
  }
  const dialogs = new MutationObserver(check);
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  const listeners = (['focus', 'blur'] as const).map((type) =>
    on(window, type, () => {
      focused = type === 'focus';
      check();
    }),
  );
  check();
  return () => {
    dialogs.disconnect();
    for (const remove of listeners) remove();
    report(false);
  };
}
