import { utilityProcess } from 'electron';
import type { BackupFailure } from './store/backup-process';
import backupProcess from './store/backup-process?modulePath';
import { isBackupDue } from './store/backups';
import { StorageError } from './store/faults';

/** The first look comes this long after launch, so a backup never competes with it. */
const LOOK_EVERY_MS = 60_000;
const LOOKS_SKIPPED_AFTER_FAILURE = 15;

function runBackup(file: string): Promise<void> {
  const child = utilityProcess.fork(backupProcess, [file], { serviceName: 'Battleship backup' });
  return new Promise((resolve, reject) => {
    child.once('exit', (code) => reject(new Error(`The backup stopped with code ${code}.`)));
    child.once('message', (failure: BackupFailure) => {
      if (!failure) resolve();
      else if (failure.fault) reject(new StorageError(failure.fault, failure.detail));
      else reject(new Error(failure.detail));
      child.kill();
    });
  });
}

export function scheduleBackups(file: string, onError: (error: unknown) => void): void {
  const lookIn = (delay: number): void => void setTimeout(() => void look(), delay);
  async function look(): Promise<void> {
    try {
      if (isBackupDue(file, Date.now())) await runBackup(file);
      lookIn(LOOK_EVERY_MS);
    } catch (error) {
      onError(error);
      lookIn(LOOK_EVERY_MS * LOOKS_SKIPPED_AFTER_FAILURE);
    }
  }
  lookIn(LOOK_EVERY_MS);
}
