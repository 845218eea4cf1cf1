import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import icon from '../../resources/icon.png?asset';
import { contract } from '../preload/contract';
import { OPERATIONS_FLAG } from '../preload/flags';
import { logError } from './log';
import { APP_URL } from './protocol';
import { reviveOnCrash } from './revive';
import type { SettingsStore } from './store/settings';
import { openingBounds, SMALLEST } from './window-bounds';

/** The renderer's `--table` colour, painted before the page is, so that nothing flashes. */
const tableColour = (): string => (nativeTheme.shouldUseDarkColors ? '#08131f' : '#efe5cd');

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

export function openWindow(settings: Pick<SettingsStore, 'read' | 'write'>): BrowserWindow {
  const { window: saved, theme } = settings.read();
  nativeTheme.themeSource = theme;
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    title: 'Battleship',
    ...openingBounds(saved?.bounds, screen.getPrimaryDisplay().workArea, areas),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    backgroundColor: tableColour(),
    // Windows and macOS take the icon from the installed app.
    ...(process.platform === 'linux' && { icon }),
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      additionalArguments: [OPERATIONS_FLAG + Object.keys(contract).join()],
      sandbox: true,
      contextIsolation: true,
      // The spell checker would download dictionaries.
      spellcheck: false,
    },
  });
  reviveOnCrash(window);
  void window.loadURL(APP_URL);
  if (saved?.maximized) window.maximize();

  nativeTheme.on('updated', () => window.isDestroyed() || window.setBackgroundColor(tableColour()));
  window.on('close', () => {
    const place = {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    };
    try {
      settings.write({ window: place });
    } catch (error) {
      logError(error);
    }
  });
  return window;
}
