// What the player is told, and offered, when storage fails.
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { app, BrowserWindow, dialog, type MessageBoxOptions } from 'electron';
import { logError } from './log';
import { newestGoodBackup } from './store/backups';
import { openDatabase } from './store/database';
import { FAULT_MESSAGES, faultOf } from './store/faults';
import { asideFolder, replaceDatabase } from './store/replace';
import { SettingsStore } from './store/settings';

async function ask(options: MessageBoxOptions): Promise<number> {
  const [window] = BrowserWindow.getAllWindows();
  const box = { title: 'Battleship', noLink: true, ...options };
  const answer = window ? dialog.showMessageBox(window, box) : dialog.showMessageBox(box);
  return (await answer).response;
}

function describe(error: unknown, file: string): string {
  const fault = faultOf(error, file);
  return fault ? FAULT_MESSAGES[fault] : `Something went wrong: ${String(error)}`;
}

/** Says why the app cannot go on, and ends it. */
export async function giveUp(error: unknown, file: string): Promise<void> {
  logError(error);
  await ask({
    type: 'error',
    message: 'Battleship could not start',
    detail: `${describe(error, file)}\n\nData folder: ${dirname(file)}`,
    buttons: ['Quit'],
  });
  app.exit(1);
}

/** Gives the repair that the player chose, to be run once the database is closed. */
async function offerRepair(file: string, decline: string): Promise<(() => void) | undefined> {
  const backup = newestGoodBackup(file);
  const aside = asideFolder(file, Date.now());
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeStyle: 'short' });
  const offer = backup
    ? `The newest good backup is from ${when.format(backup.madeAt)}. Anything played since then is not in it.`
    : 'There is no good backup to restore.';
  const buttons = [...(backup ? ['Restore backup'] : []), 'Start with no games', decline];
  const cancelId = buttons.length - 1;
  const choice = await ask({
    type: 'warning',
    message: FAULT_MESSAGES.damaged,
    detail: `${offer}\n\nThe damaged file will not be deleted. It will be set aside in ${aside}`,
    buttons,
    defaultId: backup ? 0 : cancelId,
    cancelId,
  });
  if (choice === cancelId) return undefined;
  return () => replaceDatabase(file, aside, choice === 0 ? backup : undefined);
}

/** Gives nothing if the database is damaged and the player would rather quit. */
export async function openOrRecover(file: string): Promise<Database | undefined> {
  let database: Database | undefined;
  try {
    database = openDatabase(file);
    // No window can open without the settings, so damage to them must be found here.
    new SettingsStore(database).read();
    return database;
  } catch (error) {
    database?.close();
    if (faultOf(error, file) !== 'damaged') throw error;
    logError(error);
  }
  const repair = await offerRepair(file, 'Quit');
  repair?.();
  return repair && openOrRecover(file);
}

/**
 * Gives the function that takes any error met in use: it logs it, offers a repair the first time
 * that damage is the cause, and returns words for the player.
 */
export function errorReporter(database: Database): (error: unknown) => string {
  const file = database.name;
  let offered = false;

  async function recover(): Promise<void> {
    offered = true;
    const repair = await offerRepair(file, 'Not now');
    if (!repair) return;
    database.close();
    repair();
    // Every screen and store holds something of the old database.
    app.relaunch();
    app.exit();
  }

  return (error) => {
    logError(error);
    if (!offered && faultOf(error, file) === 'damaged')
      recover().catch((failure: unknown) => giveUp(failure, file));
    return describe(error, file);
  };
}
