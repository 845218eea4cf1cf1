/** Closes every open dialog, as Escape would, and waits for their `close` events. */
export async function closeDialogs(which = 'dialog[open]'): Promise<void> {
  // The top one closes first, so that each restores the focus in turn.
  const open = [...document.querySelectorAll<HTMLDialogElement>(which)].reverse();
  await Promise.all(
    open.map(
      (dialog) =>
        new Promise((resolve) => {
          dialog.addEventListener('close', resolve);
          dialog.close();
        }),
    ),
  );
}
