import type { ClearHistoryResult } from '../../contract/history';
import { refusalFor } from '../recovery/dialogs';
import { logError } from '../system/log';
import { remainingCopies } from '../store/history/clear';
import type { WriteGuard } from '../store/write-guard';
import { inProcess } from '../workers/in-process';
import { RunningWorker } from '../workers/running-worker';
import type { ClearingWorker } from './clearing-worker';
import clearingWorker from './clearing-worker?modulePath';

/** Takes deleted games off the disk, in a process of its own. */
export class Eraser {
  #clearing: Promise<ClearHistoryResult> | undefined;
  #latest: Promise<unknown> | undefined;

  constructor(
    private readonly file: string,
    private readonly guard: WriteGuard,
  ) {}

  /** Rejects only if no game was deleted. */
  clearHistory(): Promise<ClearHistoryResult> {
    const { file } = this;
    return (this.#clearing ??= this.#run(async (worker) => {
      await worker.call((api) => api.clearHistory(file));
      const unerased = await worker
        .call((api) => api.eraseCleared(file, Date.now()))
        .then(
          () => null,
          (error: unknown) => {
            logError(error);
            return refusalFor(error, file);
          },
        );
      return { unerased, copies: remainingCopies(file) };
    }).finally(() => (this.#clearing = undefined)));
  }

  /** Rids the file of any trace of a game that has just been deleted. */
  compact(): void {
    this.#run((worker) => worker.call((api) => api.compact(this.file))).catch(logError);
  }

  /** Lets the work finish: the player has been told that it cannot be undone. */
  async close(): Promise<void> {
    await Promise.allSettled([this.#latest]);
  }

  #run<T>(task: (worker: RunningWorker<ClearingWorker>) => Promise<T>): Promise<T> {
    const work = this.guard.enqueueMaintenance(() =>
      this.guard.withExternalWriter(() => {
        const worker = new RunningWorker<ClearingWorker>(inProcess(clearingWorker, 'clearing'));
        return task(worker).finally(() => worker.stop());
      }),
    );
    this.#latest = work;
    return work;
  }
}
