// The least that an Electron app can do, at the game's size.
import { join } from 'node:path';
import { app, BrowserWindow, Menu } from 'electron';

Menu.setApplicationMenu(null);
void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1400,
    height: 790,
    webPreferences: { spellcheck: false },
  });
  return window.loadFile(join(import.meta.dirname, 'index.html'));
});
