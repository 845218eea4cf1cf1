import { app } from 'electron';

/** The installer's `appId`, which its shortcuts carry. */
const APP_ID = 'app.battleship.desktop';

/** Otherwise Windows gives the window an icon apart from the pinned one, and shows no notification. */
export function setAppId(): void {
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
}

const flashing = new WeakSet<Electron.BaseWindow>();

/** Flashes the taskbar button, or bounces the Dock icon, until the player comes back. */
export function flash(window: Electron.BaseWindow): void {
  window.flashFrame(true);
  if (flashing.has(window)) return;
  flashing.add(window);
  window.once('focus', () => {
    flashing.delete(window);
    window.flashFrame(false);
  });
}
