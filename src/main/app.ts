import { join } from 'node:path';
import { app, Menu, type BrowserWindow } from 'electron';
import { contract } from '../contract/operations';
import { currentTranslations } from '../locales/locale';
import { emit, forwardTo, registerHandlers } from './ipc/handlers';
import { PlayClock } from './match/play-clock';
import { DatabaseManager } from './recovery/database-manager';
import { showCannotStart } from './recovery/dialogs';
import { createServices, type Services } from './services';
import { reduceFootprint } from './shell/footprint';
import { onLanguageChange, readTranslations, setLanguage } from './shell/language';
import { logError } from './system/log';
import { setMenu } from './shell/menu';
import { APP_URL, isAppUrl, serveRenderer } from './shell/protocol';
import { lockDown } from './shell/security';
import { setAppId } from './shell/taskbar';
import { bringForward, openWindow } from './shell/window';
import { findWriteFault, StorageError } from './store/faults';
import { defaultSettings } from './store/settings';

const file = join(app.getPath('userData'), 'battleship.db');
let window: BrowserWindow | undefined;

const clock = new PlayClock(Date.now);
const manager: DatabaseManager<Services> = new DatabaseManager({
  file,
  createServices: (stores): Services =>
    createServices(stores, clock, (error) => manager.report(error)),
  // A page waits for its settings, and shows any repair's progress meanwhile.
  onRemedy() {
    if (window) window.loadURL(APP_URL).catch(logError);
    else showWindow();
  },
  onProgress: (progress) => emit('repairProgress', progress),
  onGiveUp: (error) => void giveUp(error),
});

function showWindow(): void {
  const shown = (window = openWindow({
    read: () => manager.current?.stores.settings.read() ?? defaultSettings(),
    write(changes) {
      const stores = manager.current?.stores;
      stores?.guard.write(() => stores.settings.write(changes)).catch(logError);
    },
  }));
  setMenu(shown);
  onLanguageChange(() => {
    setMenu(shown);
    emit('translationsChanged', { ...currentTranslations() });
  });
  shown.on('blur', () => clock.pause());
  shown.on('focus', () => clock.resume());
  app.on('second-instance', () => bringForward(shown));
}

async function giveUp(error?: unknown): Promise<void> {
  if (error === undefined) {
    app.quit();
    return;
  }
  logError(error);
  await showCannotStart(error, file);
  app.exit(1);
}

async function launch(): Promise<void> {
  const handlers = forwardTo(contract, () => manager.services);
  registerHandlers({ ...handlers, readTranslations }, isAppUrl, (error) => manager.report(error));
  app.once('will-quit', (event) => {
    event.preventDefault();
    void manager
      .close()
      .catch(logError)
      .then(() => app.exit());
  });
  await manager.open();
  if (manager.current && !window) showWindow();
}

/**
 * The single-instance lock is a file in the data folder, so it also fails when that folder cannot
 * be written.
 */
function quitSecondInstance(): void {
  const obstacle = findWriteFault(file);
  if (obstacle) throw new StorageError(obstacle, 'The data folder could not be locked.');
  app.quit();
}

process.on('uncaughtException', logError).on('unhandledRejection', logError);
// Stops Electron from building a default menu that would only be replaced.
Menu.setApplicationMenu(null);
setAppId();
reduceFootprint();
lockDown();
serveRenderer();
app.on('window-all-closed', () => app.quit());
app
  .whenReady()
  .then(() => setLanguage(null))
  .then(app.requestSingleInstanceLock() ? launch : quitSecondInstance)
  .catch(giveUp);
