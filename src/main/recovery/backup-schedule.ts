import { isBackupDue } from '../store/backups';
import { isErasureDue } from '../store/history/clear';
import type { WriteGuard } from '../store/write-guard';
import { startRecoveryProcess, type RecoveryProcess } from './recovery-process';

/** The first look comes this long after launch, so a backup never competes with it. */
const POLL_MS = 60_000;
/** One failure may pass, and is soon tried again. This many in a row will not. */
const LASTING_FAILURES = 2;
const POLLS_SKIPPED_WHILE_FAILING = 15;

/** Gives the function that ends the schedule, and any backup under way. */
export function scheduleBackups(
  file: string,
  guard: WriteGuard,
  onFailure: (error: unknown, lasting: boolean) => void,
): () => Promise<void> {
  let timer = setTimeout(() => void poll(), POLL_MS);
  let backup: RecoveryProcess | undefined;
  let failures = 0;
  const ended = new AbortController();

  async function run(job: 'backUp' | 'eraseCleared'): Promise<void> {
    if (ended.signal.aborted) return;
    backup = startRecoveryProcess('backup');
    await backup.finish((worker) => worker[job](file, Date.now()));
  }

  async function doWhatIsDue(): Promise<void> {
    // An erasure that a kill or a fault cut short. It ends with a backup.
    if (isErasureDue(file)) await guard.withExternalWriter(() => run('eraseCleared'));
    else if (isBackupDue(file, Date.now())) await run('backUp');
  }

  async function poll(): Promise<void> {
    try {
      await guard.enqueueMaintenance(doWhatIsDue);
      failures = 0;
    } catch (error) {
      if (!ended.signal.aborted) onFailure(error, ++failures >= LASTING_FAILURES);
    }
    const polls = failures >= LASTING_FAILURES ? POLLS_SKIPPED_WHILE_FAILING : 1;
    if (!ended.signal.aborted) timer = setTimeout(() => void poll(), POLL_MS * polls);
  }

  return async () => {
    ended.abort();
    clearTimeout(timer);
    await backup?.stop();
  };
}
