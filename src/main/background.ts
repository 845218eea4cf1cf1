import type { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';

interface Running<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** Rejects each call that is under way. */
  readonly calls: Set<(cause: Error) => void>;
}

/** A worker thread that starts at the first call, and again at the first call after it dies. */
export class Background<Api> {
  #running: Running<Api> | undefined;

  constructor(private readonly spawn: () => Worker) {}

  /** Rejects, rather than hangs, if the worker dies during the call. */
  call<T>(task: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const { api, calls } = (this.#running ??= this.#start());
    return new Promise<T>((resolve, reject) => {
      calls.add(reject);
      void task(api)
        .then(resolve, reject)
        .finally(() => calls.delete(reject));
    });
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
