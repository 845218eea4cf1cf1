import type { EditFlags, MenuItemConstructorOptions as Item } from 'electron';
import { acceleratorOf, MENU_COMMANDS, type Command } from '../../contract/commands';
import { translate, type Label } from '../../locales/translate';

export interface MenuOptions {
  readonly platform: NodeJS.Platform;
  readonly developerTools: boolean;
  readonly onCommand: (command: Command) => void;
  readonly onAbout: () => void;
  readonly onOpenDataFolder: () => void;
  readonly onOpenLog: () => void;
}

const SEPARATOR: Item = { type: 'separator' };

const QUIT_LABELS: Partial<Record<NodeJS.Platform, Label>> = {
  darwin: 'menu-bar.quit-mac',
  win32: 'menu-bar.quit-windows',
};

/** Left to itself, Electron would label a role in English. */
const role = (role: Item['role'], label: Label): Item => ({ role, label: translate(label) });

const editMenu = (): Item => ({
  ...role('editMenu', 'menu-bar.edit'),
  submenu: [
    role('undo', 'menu-bar.undo'),
    role('redo', 'menu-bar.redo'),
    SEPARATOR,
    role('cut', 'menu-bar.cut'),
    role('copy', 'menu-bar.copy'),
    role('paste', 'menu-bar.paste'),
    role('delete', 'menu-bar.delete'),
    SEPARATOR,
    role('selectAll', 'menu-bar.select-all'),
  ],
});

export const textBoxMenu = ({ canCut, canCopy, canPaste, canSelectAll }: EditFlags): Item[] => [
  { ...role('cut', 'menu-bar.cut'), enabled: canCut },
  { ...role('copy', 'menu-bar.copy'), enabled: canCopy },
  { ...role('paste', 'menu-bar.paste'), enabled: canPaste },
  SEPARATOR,
  { ...role('selectAll', 'menu-bar.select-all'), enabled: canSelectAll },
];

/** One more key for an item that is already in the menu. */
const alias = (item: Item, accelerator: string): Item => ({ ...item, accelerator, visible: false });

const viewMenu = (developerTools: boolean): Item => ({
  label: translate('menu-bar.view'),
  submenu: [
    { ...role('zoomIn', 'menu-bar.zoom-in'), accelerator: 'CmdOrCtrl+=' },
    role('zoomOut', 'menu-bar.zoom-out'),
    role('resetZoom', 'menu-bar.actual-size'),
    alias(role('zoomIn', 'menu-bar.zoom-in'), 'CmdOrCtrl+Plus'),
    alias(role('zoomIn', 'menu-bar.zoom-in'), 'CmdOrCtrl+numadd'),
    alias(role('zoomOut', 'menu-bar.zoom-out'), 'CmdOrCtrl+numsub'),
    alias(role('resetZoom', 'menu-bar.actual-size'), 'CmdOrCtrl+num0'),
    SEPARATOR,
    role('togglefullscreen', 'menu-bar.full-screen'),
    ...(developerTools ? [role('toggleDevTools', 'menu-bar.developer-tools')] : []),
  ],
});

const macWindowMenu = (): Item => ({
  ...role('windowMenu', 'menu-bar.window'),
  submenu: [
    role('minimize', 'menu-bar.minimize'),
    role('zoom', 'menu-bar.zoom'),
    SEPARATOR,
    role('front', 'menu-bar.front'),
  ],
});

export function menuTemplate(options: MenuOptions): Item[] {
  const isMac = options.platform === 'darwin';
  const command = (id: Command): Item => ({
    id,
    label: translate(MENU_COMMANDS[id].label),
    accelerator: acceleratorOf(id, isMac),
    click: () => options.onCommand(id),
  });
  const about: Item = { id: 'about', label: translate('menu-bar.about'), click: options.onAbout };
  const quit = role('quit', QUIT_LABELS[options.platform] ?? 'menu-bar.quit');

  const game: Item = {
    label: translate('menu-bar.game'),
    submenu: [
      command('new-game'),
      command('resume'),
      command('training'),
      command('statistics'),
      SEPARATOR,
      command('import-games'),
      command('export-games'),
      SEPARATOR,
      command('hint'),
      command('copy-boards'),
      SEPARATOR,
      ...(isMac ? [role('close', 'menu-bar.close')] : [command('settings'), SEPARATOR, quit]),
    ],
  };
  const help: Item = {
    ...role('help', 'menu-bar.help'),
    submenu: [
      command('how-to-play'),
      command('shortcuts'),
      SEPARATOR,
      { label: translate('menu-bar.open-data-folder'), click: options.onOpenDataFolder },
      { label: translate('menu-bar.open-log'), click: options.onOpenLog },
      ...(isMac ? [] : [SEPARATOR, about]),
    ],
  };
  const common = [game, editMenu(), viewMenu(options.developerTools)];
  if (!isMac) return [...common, help];

  const macApp: Item = {
    label: translate('app.name'),
    submenu: [
      about,
      SEPARATOR,
      command('settings'),
      SEPARATOR,
      role('services', 'menu-bar.services'),
      role('hide', 'menu-bar.hide'),
      role('hideOthers', 'menu-bar.hide-others'),
      role('unhide', 'menu-bar.show-all'),
      SEPARATOR,
      quit,
    ],
  };
  return [macApp, ...common, macWindowMenu(), help];
}
