import { access } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { BaseWindow, dialog, type MessageBoxOptions } from 'electron';
import { translate } from '../../locales/translate';
import { logError } from '../system/log';
import type { Stores } from '../store/stores';

export type FileDialogDeps = Pick<Stores, 'settings' | 'guard'>;

const exists = (path: string): Promise<boolean> =>
  access(path).then(
    () => true,
    () => false,
  );

// Exporting is how games are saved from a damaged database or a full disk, so a failure to read or
// write the last folder is only logged.

async function lastFolder({ settings }: FileDialogDeps): Promise<string | undefined> {
  try {
    const folder = settings.read().lastFolder;
    return folder !== null && (await exists(folder)) ? folder : undefined;
  } catch (error) {
    logError(error);
    return undefined;
  }
}

const rememberFolder = ({ settings, guard }: FileDialogDeps, file: string): Promise<void> =>
  guard.write(() => settings.write({ lastFolder: dirname(file) })).catch(logError);

const replaceQuestion = (file: string): MessageBoxOptions => ({
  type: 'warning',
  message: translate('files.replace-question', { name: basename(file) }),
  detail: translate('files.replace-detail', { folder: dirname(file) }),
  buttons: [translate('files.replace'), translate('files.cancel')],
  defaultId: 1,
  cancelId: 1,
});

/** Returns the chosen path, which has the extension of `name`, unless the player cancelled. */
export async function askWhereToSave(
  memory: FileDialogDeps,
  name: string,
): Promise<string | undefined> {
  const [window] = BaseWindow.getAllWindows();
  if (!window) return undefined;
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join((await lastFolder(memory)) ?? '', name),
    filters: [
      {
        name: translate('files.of-format', { format: extension.toUpperCase() }),
        extensions: [extension],
      },
    ],
  });
  if (canceled) return undefined;
  const named = filePath.toLowerCase().endsWith(`.${extension}`);
  const file = named ? filePath : `${filePath.replace(/\.$/, '')}.${extension}`;
  // The dialogs of Windows and macOS ask about the name that they give. GTK's asks nothing.
  const asked = named && process.platform !== 'linux';
  if (!asked && (await exists(file))) {
    const { response } = await dialog.showMessageBox(window, replaceQuestion(file));
    if (response !== 0) return undefined;
  }
  await rememberFolder(memory, file);
  return file;
}

/** Returns the chosen path, unless the player cancelled. */
export async function askWhichToOpen(
  memory: FileDialogDeps,
  kind: string,
  extension: string,
): Promise<string | undefined> {
  const [window] = BaseWindow.getAllWindows();
  if (!window) return undefined;
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: await lastFolder(memory),
    properties: ['openFile'],
    filters: [
      { name: kind, extensions: [extension] },
      { name: translate('files.all'), extensions: ['*'] },
    ],
  });
  const [file] = filePaths;
  if (file !== undefined) await rememberFolder(memory, file);
  return file;
}
