import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { reduceFootprint } from './footprint';
import { createHandlers } from './handlers';
import { serve } from './ipc';
import { logError } from './log';
import { setMenu } from './menu';
import { serveRenderer } from './protocol';
import { createServices } from './services';
import { openDatabase } from './store/database';
import { openWindow } from './window';

function launch(): void {
  const database = openDatabase(join(app.getPath('userData'), 'battleship.db'));
  app.on('quit', () => database.close());
  const services = createServices(database);
  serve(createHandlers(services));
  setMenu(openWindow(services.settings));
}

// Spares Electron from building a default menu that would only be replaced.
Menu.setApplicationMenu(null);
reduceFootprint();
serveRenderer();
app.on('window-all-closed', () => app.quit());
app
  .whenReady()
  .then(launch)
  .catch((error: unknown) => {
    logError(error);
    dialog.showErrorBox('Battleship could not start', String(error));
    app.exit(1);
  });
