import { isBackupDue } from '../store/backups';
import { startRecoveryProcess, type RecoveryProcess } from './recovery-process';

/** The first look comes this long after launch, so a backup never competes with it. */
const LOOK_EVERY_MS = 60_000;
/** One failure may pass, and is soon tried again. This many in a row will not. */
const LASTING_FAILURES = 2;
const LOOKS_SKIPPED_WHILE_FAILING = 15;

/** Gives the function that ends the schedule, and any backup under way. */
export function scheduleBackups(
  file: string,
  onFailure: (error: unknown, lasting: boolean) => void,
): () => Promise<void> {
  let timer = setTimeout(() => void look(), LOOK_EVERY_MS);
  let backup: RecoveryProcess | undefined;
  let failures = 0;
  const ended = new AbortController();

  async function look(): Promise<void> {
    try {
      if (isBackupDue(file, Date.now())) {
        backup = startRecoveryProcess('backup');
        await backup.finish((worker) => worker.backUp(file, Date.now()));
      }
      failures = 0;
    } catch (error) {
      if (!ended.signal.aborted) onFailure(error, ++failures >= LASTING_FAILURES);
    }
    const looks = failures >= LASTING_FAILURES ? LOOKS_SKIPPED_WHILE_FAILING : 1;
    if (!ended.signal.aborted) timer = setTimeout(() => void look(), LOOK_EVERY_MS * looks);
  }

  return async () => {
    ended.abort();
    clearTimeout(timer);
    await backup?.stop();
  };
}
