import { join } from 'node:path';
import { BrowserWindow } from 'electron';
import { contract } from '../preload/contract';
import { OPERATIONS_FLAG } from '../preload/flags';
import { APP_URL } from './protocol';

export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Battleship',
    width: 1200,
    height: 800,
    minWidth: 960,
    minHeight: 640,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      additionalArguments: [OPERATIONS_FLAG + Object.keys(contract).join()],
      sandbox: true,
      contextIsolation: true,
      // The spell checker would download dictionaries.
      spellcheck: false,
    },
  });
  void window.loadURL(APP_URL);
  return window;
}
