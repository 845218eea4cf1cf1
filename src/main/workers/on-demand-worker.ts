import type { Remote } from 'comlink';
import { RunningWorker, type Host } from './running-worker';

/** Hundreds of times the longest honest call. A worker this late is stuck, and is stopped. */
const PATIENCE_MS = 60_000;

/** A worker for quick questions. It starts at the first, and again at the first after it ends. */
export class OnDemandWorker<Api> {
  #worker: RunningWorker<Api> | undefined;

  constructor(private readonly spawn: () => Host) {}

  /** If the worker crashes, `task` is run once more on a new one, so it must be safe to repeat. */
  async call<T>(task: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const worker = this.#living();
    try {
      return await this.#attempt(worker, task);
    } catch (error) {
      if (!worker.ended || worker.stopped) throw error;
      return this.#attempt(this.#living(), task);
    }
  }

  async stop(): Promise<void> {
    await this.#worker?.stop();
  }

  #living(): RunningWorker<Api> {
    if (!this.#worker || this.#worker.ended) this.#worker = new RunningWorker(this.spawn());
    return this.#worker;
  }

  #attempt<T>(worker: RunningWorker<Api>, task: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const watchdog = setTimeout(() => void worker.stop(), PATIENCE_MS);
    return worker.call(task).finally(() => clearTimeout(watchdog));
  }
}
