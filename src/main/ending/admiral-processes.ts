import type { Remote } from 'comlink';
import type { StudyProgress } from '../../core/coach/fleet-report';
import { ok, refuse, type Result } from '../../core/result';
import { inProcess } from '../workers/in-process';
import { RunningWorker } from '../workers/running-worker';
import type { AdmiralWorker } from './admiral-worker';
import admiralWorker from './admiral-worker?modulePath';

/** Each question has a process that ends with it, so the next game carries none of its memory. */
export class AdmiralProcesses {
  readonly #working = new Set<RunningWorker<AdmiralWorker, StudyProgress>>();

  async ask<T>(
    task: (admiral: Remote<AdmiralWorker>) => Promise<T>,
    onProgress?: (progress: StudyProgress) => void,
  ): Promise<Result<T>> {
    const host = inProcess(admiralWorker, 'Admiral');
    const worker = new RunningWorker<AdmiralWorker, StudyProgress>(host, onProgress);
    this.#working.add(worker);
    try {
      return ok(await worker.finish(task));
    } catch (error) {
      if (this.#working.has(worker)) throw error;
      return refuse('stale-request');
    } finally {
      this.#working.delete(worker);
    }
  }

  /** Every question still open is refused as stale. */
  async stop(): Promise<void> {
    const stopping = [...this.#working].map((worker) => worker.stop());
    this.#working.clear();
    await Promise.all(stopping);
  }
}
