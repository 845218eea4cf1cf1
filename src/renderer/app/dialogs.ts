/** Closes every open dialog, as Escape would, and waits until each one's owner has heard. */
export async function closeDialogs(which = 'dialog[open]'): Promise<void> {
  // The topmost goes first, so that the focus is handed back along the way it came.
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
