import { appendFile } from 'node:fs/promises';
import {
  app,
  dialog,
  Menu,
  shell,
  type BrowserWindow,
  type MenuItemConstructorOptions,
} from 'electron';
import icon from '../../../resources/icon.png?asset';
import type { Command } from '../../contract/commands';
import { tell } from '../ipc/serve';
import { logFile } from './log';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };
const isMac = process.platform === 'darwin';

function showAbout(window: BrowserWindow): void {
  void dialog.showMessageBox(window, {
    title: 'About Battleship',
    icon,
    message: `Battleship ${app.getVersion()}`,
    detail:
      `Free software under the MIT licence, on Electron ${process.versions.electron}.\n` +
      'Set in Besley and Barlow, under the SIL Open Font License.',
  });
}

async function open(path: string): Promise<void> {
  const failure = await shell.openPath(path);
  if (failure) dialog.showErrorBox(`Could not open ${path}`, failure);
}

async function openLog(): Promise<void> {
  // There is no log until something goes wrong. If none can be made, opening it says so.
  await appendFile(logFile(), '').catch(() => undefined);
  await open(logFile());
}

export function setMenu(window: BrowserWindow): void {
  const command = (label: string, id: Command, accelerator?: string): Item => ({
    id,
    label,
    accelerator,
    click: () => tell('command', id),
  });
  const settings = command('Settings…', 'settings', 'CmdOrCtrl+,');
  const about: Item = { id: 'about', label: 'About Battleship', click: () => showAbout(window) };

  const macApp: Item = {
    label: app.name,
    submenu: [
      about,
      SEPARATOR,
      settings,
      SEPARATOR,
      { role: 'services' },
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      SEPARATOR,
      { role: 'quit' },
    ],
  };
  const game: Item = {
    label: '&Game',
    submenu: [
      command('New game', 'new-game', 'CmdOrCtrl+N'),
      command('Resume', 'resume', 'CmdOrCtrl+O'),
      command('Statistics', 'statistics', 'CmdOrCtrl+T'),
      SEPARATOR,
      command('Import games…', 'import-games'),
      command('Export games…', 'export-games'),
      SEPARATOR,
      command('Hint', 'hint', 'CmdOrCtrl+I'),
      command('Copy boards as text', 'copy-boards', 'CmdOrCtrl+Shift+C'),
      SEPARATOR,
      ...(isMac ? [{ role: 'close' } as const] : [settings, SEPARATOR, { role: 'quit' } as const]),
    ],
  };
  const view: Item = {
    label: '&View',
    submenu: [
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
      { role: 'zoomIn', visible: false },
      { role: 'zoomOut' },
      { role: 'resetZoom' },
      SEPARATOR,
      { role: 'togglefullscreen' },
      ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
    ],
  };
  const help: Item = {
    role: 'help',
    label: '&Help',
    submenu: [
      command('How to play', 'how-to-play', isMac ? undefined : 'F1'),
      command('Keyboard shortcuts', 'shortcuts', 'CmdOrCtrl+/'),
      SEPARATOR,
      {
        label: 'Open data folder',
        click: () => void open(app.getPath('userData')),
      },
      { label: 'Open log', click: () => void openLog() },
      ...(isMac ? [] : [SEPARATOR, about]),
    ],
  };

  const edit: Item = { role: 'editMenu' };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(
      isMac ? [macApp, game, edit, view, { role: 'windowMenu' }, help] : [game, edit, view, help],
    ),
  );
}
