import type { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';

interface Running<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** Rejects each call that is under way. */
  readonly calls: Set<(cause: Error) => void>;
}

/** Hundreds of times the longest honest call. A worker this late is stuck, and is stopped. */
const PATIENCE_MS = 60_000;

/** A worker thread that starts at the first call, and again at the first call after it dies. */
export class Background<Api> {
  #running: Running<Api> | undefined;

  constructor(private readonly spawn: () => Worker) {}

  /** Rejects, rather than hangs, if the worker dies during the call. */
  async call<T>(task: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const { api, calls } = (this.#running ??= this.#start());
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

  async stop(): Promise<void> {
    await this.#running?.worker.terminate();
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
