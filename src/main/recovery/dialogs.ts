// What the player is told, and offered, when storage fails.
import { dirname } from 'node:path';
import { BrowserWindow, dialog, type MessageBoxOptions } from 'electron';
import { refuse, type Refusal } from '../../core/result';
import { sayRefusal } from '../../locales/say';
import type { Backup } from '../store/backups';
import { faultOf } from '../store/faults';
import type { RepairReport } from '../store/repair/repair';

export type Remedy = 'repair' | 'restore' | 'start-afresh';

async function ask(options: MessageBoxOptions): Promise<number> {
  const [window] = BrowserWindow.getAllWindows();
  const box = { title: 'Battleship', noLink: true, buttons: ['OK'], ...options };
  const answer = window ? dialog.showMessageBox(window, box) : dialog.showMessageBox(box);
  return (await answer).response;
}

export function refusalFor(error: unknown, file: string): Refusal {
  const fault = faultOf(error, file);
  return fault ? refuse('storage-fault', { fault }) : refuse('failure', { detail: String(error) });
}

const causeAndFolder = (error: unknown, file: string): string =>
  `${sayRefusal(refusalFor(error, file))}\n\nData folder: ${dirname(file)}`;

export const sayCannotStart = (error: unknown, file: string): Promise<unknown> =>
  ask({
    type: 'error',
    message: 'Battleship could not start',
    detail: causeAndFolder(error, file),
    buttons: ['Quit'],
  });

export const sayBackupsFail = (error: unknown, file: string): Promise<unknown> =>
  ask({
    type: 'warning',
    message: 'Battleship cannot make backups',
    detail: `It will keep trying. ${causeAndFolder(error, file)}`,
  });

export const sayRemedyFailed = (error: unknown, file: string): Promise<unknown> =>
  ask({
    type: 'error',
    message: 'Your games could not be rescued yet',
    detail: `Nothing has been lost by trying. ${causeAndFolder(error, file)}`,
  });

/** Gives nothing if the player declines. */
export async function offerRemedies(
  backup: Backup | undefined,
  aside: string,
  decline: string,
): Promise<Remedy | undefined> {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeStyle: 'short' });
  const remedies = new Map<Remedy, string>([['repair', 'Repair']]);
  if (backup) remedies.set('restore', 'Restore backup');
  remedies.set('start-afresh', 'Start with no games');
  const offer = backup
    ? `Repair keeps every game that can still be read, and adds any that only a backup has. Restore backup goes back to ${when.format(backup.madeAt)}, without anything played since.`
    : 'Repair keeps every game that can still be read. There is no good backup to restore.';
  const choice = await ask({
    type: 'warning',
    message: sayRefusal(refuse('storage-fault', { fault: 'damaged' })),
    detail: `${offer}\n\nThe damaged file will not be changed or deleted. It will be set aside in ${aside}`,
    buttons: [...remedies.values(), decline],
    defaultId: 0,
    cancelId: remedies.size,
  });
  return [...remedies.keys()][choice];
}

const games = (count: number): string =>
  `${count.toLocaleString('en')} ${count === 1 ? 'game' : 'games'}`;

function lossOf({ lost, maybeMore }: RepairReport): string {
  if (lost === 0) return maybeMore ? 'an unknown number' : 'none';
  return maybeMore ? `at least ${games(lost)}` : games(lost);
}

export function reportRepair(report: RepairReport, aside: string): Promise<unknown> {
  const { kept, fromBackups, lost, maybeMore } = report;
  const lines = [
    fromBackups > 0 && `${games(fromBackups)} came from a backup, and may lack the latest moves.`,
    maybeMore &&
      'Part of the file was beyond reading, so more games may be lost than could be counted.',
    `The damaged file is in ${aside}`,
  ];
  return ask({
    type: lost > 0 || maybeMore ? 'warning' : 'info',
    message: `Repair kept ${games(kept)}, and lost ${lossOf(report)}.`,
    detail: lines.filter(Boolean).join('\n\n'),
  });
}
