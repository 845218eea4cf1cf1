import { join } from 'node:path';
import { BrowserWindow, Menu, nativeTheme } from 'electron';
import icon from '../../../resources/icon.png?asset';
import { contract } from '../../contract/operations';
import { OPERATIONS_FLAG } from '../../contract/preload-flag';
import { translate } from '../../locales/translate';
import type { SettingsStore } from '../store/settings';
import { logError } from '../system/log';
import { textBoxMenu } from './menu-template';
import { APP_URL } from './protocol';
import { reloadOnCrash } from './reload-on-crash';
import { trackWindowState, initialWindowState } from './window-state';

/** The renderer's `--table` colour, painted before the page is, so that nothing flashes. */
const tableColour = (): string => (nativeTheme.shouldUseDarkColors ? '#08131f' : '#efe5cd');

export function bringForward(window: Electron.BaseWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

export function openWindow(settings: Pick<SettingsStore, 'read' | 'write'>): BrowserWindow {
  const { window: saved, theme } = settings.read();
  nativeTheme.themeSource = theme;
  const opening = initialWindowState(saved);
  const window = new BrowserWindow({
    title: translate('app.name'),
    ...opening.bounds,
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
  reloadOnCrash(window);
  handleMouse(window);
  void window.loadURL(APP_URL);
  const place = trackWindowState(window, opening);

  nativeTheme.on('updated', () => window.isDestroyed() || window.setBackgroundColor(tableColour()));
  window.on('close', () => {
    try {
      settings.write({ window: place() });
    } catch (error) {
      logError(error);
    }
  });
  return window;
}

/** The step of the View menu's commands, and levels of about 50% and 300%. */
const ZOOM = { step: 0.5, least: -4, most: 6 };

/** A right-click in a text box offers the clipboard, and Ctrl with the wheel zooms. */
function handleMouse(window: BrowserWindow): void {
  const page = window.webContents;
  page.on('context-menu', (_, { isEditable, editFlags }) => {
    if (isEditable) Menu.buildFromTemplate(textBoxMenu(editFlags)).popup({ window });
  });
  page.on('zoom-changed', (_, way) => {
    if (way === 'in' && page.zoomLevel < ZOOM.most) page.zoomLevel += ZOOM.step;
    if (way === 'out' && page.zoomLevel > ZOOM.least) page.zoomLevel -= ZOOM.step;
  });
}
