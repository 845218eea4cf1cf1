import { isBackupDue } from '../store/backups';
import { erasureDue } from '../store/erasure-due';
import { faultOf } from '../store/faults';
import type { Stores } from '../store/stores';
import { startRecoveryProcess, type RecoveryProcess } from './recovery-process';

/** Unless an erasure is due, the first look comes this long after launch, so as not to slow it. */
const POLL_MS = 60_000;
/** After this many failures in a row, the player is told and backups are tried less often. */
const LASTING_FAILURES = 2;
const POLLS_SKIPPED_WHILE_FAILING = 15;

export type ScheduledJob = 'erase' | 'backUp';

/**
 * Makes backups, and finishes any erasure that was cut short. Returns the function that ends the
 * schedule, and any job under way.
 */
export function scheduleBackups(
  { database, guard }: Pick<Stores, 'database' | 'guard'>,
  onFailure: (job: ScheduledJob, error: unknown, lasting: boolean) => void,
): () => Promise<void> {
  const file = database.name;
  let timer = setTimeout(() => void poll(), erasureDue(database) ? 0 : POLL_MS);
  let running: RecoveryProcess | undefined;
  const failures = { erase: 0, backUp: 0 };
  const ended = new AbortController();

  async function run(job: ScheduledJob): Promise<void> {
    if (ended.signal.aborted) return;
    running = startRecoveryProcess(job === 'erase' ? 'erasure' : 'backup');
    await running.finish((worker) => worker[job](file, Date.now()));
  }

  async function attempt(job: ScheduledJob, runIfDue: () => Promise<void>): Promise<void> {
    try {
      await runIfDue();
      failures[job] = 0;
    } catch (error) {
      // An export can hold an erasure up for minutes, and that is no fault.
      const isHeldUp = job === 'erase' && faultOf(error, file) === 'busy';
      if (!ended.signal.aborted && !isHeldUp)
        onFailure(job, error, ++failures[job] >= LASTING_FAILURES);
    }
  }

  async function poll(): Promise<void> {
    await guard.enqueueMaintenance(async () => {
      await attempt('erase', async () => {
        if (erasureDue(database)) await guard.withExternalWriter(() => run('erase'));
      });
      await attempt('backUp', async () => {
        if (isBackupDue(file, Date.now())) await run('backUp');
      });
    });
    const isFailing = Math.max(failures.erase, failures.backUp) >= LASTING_FAILURES;
    const polls = isFailing ? POLLS_SKIPPED_WHILE_FAILING : 1;
    if (!ended.signal.aborted) timer = setTimeout(() => void poll(), POLL_MS * polls);
  }

  return async () => {
    ended.abort();
    clearTimeout(timer);
    await running?.stop();
  };
}
