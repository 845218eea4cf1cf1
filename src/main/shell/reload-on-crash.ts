import { app, dialog, type BrowserWindow } from 'electron';
import { translate } from '../../locales/translate';
import { logError } from '../system/log';
import { APP_URL } from './protocol';

/** Crashes closer together than this are taken to have one cause. */
const SAME_CAUSE_MS = 60_000;

async function wantsAnotherTry(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    title: translate('app.name'),
    message: translate('crash.message'),
    detail: translate('crash.detail'),
    buttons: [translate('crash.try-again'), translate('crash.quit')],
    cancelId: 1,
  });
  return response === 0;
}

/**
 * Restarts a crashed page. Its address names the game on screen, so a reload goes back into it.
 * If it crashes again the game may be to blame, so the menu is tried, and then the player is asked.
 */
export function reloadOnCrash(window: BrowserWindow): void {
  let crashes = 0;
  let lastCrash = -Infinity;

  async function reload(): Promise<void> {
    if (window.isDestroyed()) return;
    if (crashes === 1) window.webContents.reload();
    else if (crashes === 2 || (await wantsAnotherTry(window))) await window.loadURL(APP_URL);
    else app.quit();
  }

  window.webContents.on('render-process-gone', (_, { reason, exitCode }) => {
    logError(`The renderer is gone: ${reason}, code ${exitCode}.`);
    crashes = performance.now() - lastCrash < SAME_CAUSE_MS ? crashes + 1 : 1;
    lastCrash = performance.now();
    // Navigating from inside this event can crash the main process.
    setImmediate(() => void reload().catch(logError));
  });
}
