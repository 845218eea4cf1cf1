import type { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';

interface Running<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** Rejects each call that is under way. */
  readonly calls: Set<(cause: Error) => void>;
  /** It was ended on purpose, and did not crash. */
  stopped?: true;
}

/** Hundreds of times the longest honest call. A worker this late is stuck, and is stopped. */
const PATIENCE_MS = 60_000;

/** A worker thread that starts at the first call, and again at the first call after it dies. */
export class Background<Api> {
  #running: Running<Api> | undefined;

  constructor(private readonly spawn: () => Worker) {}

  /** If the worker crashes, `task` is run once more on a new one, so it must be safe to repeat. */
  async call<T>(task: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const running = (this.#running ??= this.#start());
    try {
      return await this.#attempt(running, task);
    } catch (error) {
      if (this.#running === running || running.stopped) throw error;
      return this.#attempt((this.#running ??= this.#start()), task);
    }
  }

  async stop(): Promise<void> {
    if (!this.#running) return;
    this.#running.stopped = true;
    await this.#running.worker.terminate();
  }

  /** Rejects, rather than hangs, if the worker dies. */
  async #attempt<T>(
    { api, calls }: Running<Api>,
    task: (api: Remote<Api>) => Promise<T>,
  ): Promise<T> {
    const { promise: death, reject } = Promise.withResolvers<never>();
    calls.add(reject);
    const watchdog = setTimeout(() => void this.stop(), PATIENCE_MS);
    try {
      return await Promise.race([task(api), death]);
    } finally {
      clearTimeout(watchdog);
      calls.delete(reject);
    }
  }

  #start(): Running<Api> {
    const worker = this.spawn();
    const calls = new Set<(cause: Error) => void>();
    let cause = new Error('The worker thread stopped.');
    worker.on('error', (error: Error) => (cause = error));
    worker.on('exit', () => {
      this.#running = undefined;
      for (const reject of calls) reject(cause);
    });
    return { worker, api: wrap<Api>(nodeEndpoint(worker)), calls };
  }
}
