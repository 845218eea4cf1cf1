import { copyFile } from 'node:fs/promises';
import type { RepairProgress } from '../../contract/shell';
import type { Label } from '../../locales/translate';
import { createDatabase } from '../store/database';
import type { RepairReport } from '../store/repair/repair';
import { quarantineFolder, replaceDatabase, quarantineBackups } from '../store/replace';
import { offerRemedies } from './dialogs';
import { startRecoveryProcess } from './recovery-process';

export interface ChosenRemedy {
  /** Where the damaged file will go. */
  readonly quarantine: string;
  /** The database must be closed. Only a repair has anything to report. */
  apply(onProgress: (progress: RepairProgress) => void): Promise<RepairReport | undefined>;
}

/** Asks what to do about a damaged database. Returns undefined if the player presses `decline`. */
export async function chooseRemedy(
  file: string,
  decline: Label,
): Promise<ChosenRemedy | undefined> {
  const backup = await startRecoveryProcess('backup check').finish((worker) =>
    worker.bestBackup(file, Date.now()),
  );
  const quarantine = quarantineFolder(file, Date.now());
  const remedy = await offerRemedies(backup, quarantine, decline);
  if (!remedy) return undefined;
  return {
    quarantine,
    async apply(onProgress) {
      if (remedy === 'repair')
        return replaceDatabase(file, quarantine, (replacement) =>
          startRecoveryProcess('repair', onProgress).finish((worker) =>
            worker.repairInto(replacement, file),
          ),
        );
      if (remedy === 'restore' && backup)
        await replaceDatabase(file, quarantine, (replacement) =>
          copyFile(backup.path, replacement),
        );
      else {
        await replaceDatabase(file, quarantine, createDatabase);
        await quarantineBackups(file, quarantine);
      }
      return undefined;
    },
  };
}
