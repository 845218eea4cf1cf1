import { appendFile } from 'node:fs/promises';
import { app, dialog, Menu, shell, type BrowserWindow } from 'electron';
import icon from '../../../resources/icon.png?asset';
import { translate } from '../../locales/translate';
import { emit } from '../ipc/handlers';
import { logFile } from '../system/log';
import { menuTemplate } from './menu-template';

function showAbout(window: BrowserWindow): void {
  void dialog.showMessageBox(window, {
    title: translate('menu-bar.about'),
    icon,
    message: translate('about.version', { version: app.getVersion() }),
    detail: translate('about.detail', { electron: process.versions.electron }),
  });
}

async function open(path: string): Promise<void> {
  const failure = await shell.openPath(path);
  if (failure) dialog.showErrorBox(translate('menu-bar.cannot-open', { path }), failure);
}

async function openLog(): Promise<void> {
  // There is no log until something goes wrong. If none can be made, opening it says so.
  await appendFile(logFile(), '').catch(() => undefined);
  await open(logFile());
}

export function setMenu(window: BrowserWindow): void {
  const template = menuTemplate({
    platform: process.platform,
    developerTools: !app.isPackaged,
    onCommand: (command) => emit('command', command),
    onAbout: () => showAbout(window),
    onOpenDataFolder: () => void open(app.getPath('userData')),
    onOpenLog: () => void openLog(),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
