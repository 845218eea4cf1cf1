import { join } from 'node:path';
import { app, Menu } from 'electron';
import { scheduleBackups } from './backup-schedule';
import { reduceFootprint } from './footprint';
import { serve } from './ipc';
import { logError } from './log';
import { setMenu } from './menu';
import { serveRenderer } from './protocol';
import { errorReporter, giveUp, openOrRecover } from './recovery';
import { lockDown } from './security';
import { createServices } from './services';
import { obstacleTo, StorageError } from './store/faults';
import { createStores } from './store/stores';
import { bringForward, openWindow } from './window';

const file = join(app.getPath('userData'), 'battleship.db');

async function launch(): Promise<void> {
  const database = await openOrRecover(file);
  if (!database) {
    app.quit();
    return;
  }
  app.on('quit', () => database.close());
  const report = errorReporter(database);
  const stores = createStores(database, logError);
  const services = createServices(stores);
  serve(services.handlers, report);
  const window = openWindow(stores.settings);
  setMenu(window);
  window.on('blur', () => services.session.clock.pause());
  window.on('focus', () => services.session.clock.resume());
  app.on('second-instance', () => bringForward(window));
  scheduleBackups(file, report);
}

/** The lock is a file in the data folder, so another launch is not the only reason to lack it. */
function standDown(): void {
  const obstacle = obstacleTo(file);
  if (obstacle) throw new StorageError(obstacle, 'The data folder could not be locked.');
  app.quit();
}

// Spares Electron from building a default menu that would only be replaced.
Menu.setApplicationMenu(null);
reduceFootprint();
lockDown();
serveRenderer();
app.on('window-all-closed', () => app.quit());
app
  .whenReady()
  .then(app.requestSingleInstanceLock() ? launch : standDown)
  .catch((error: unknown) => giveUp(error, file));
