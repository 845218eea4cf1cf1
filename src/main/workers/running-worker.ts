import type { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint, { type NodeEndpoint } from 'comlink/dist/esm/node-adapter';

/** A thread or a process that is running a worker's module. */
export interface WorkerHost {
  readonly port: NodeEndpoint;
  /** Resolves, with the cause, once it has ended and holds no file open. */
  readonly ended: Promise<Error>;
  kill(): void;
}

export function inThread(worker: Worker): WorkerHost {
  let cause = new Error('The worker thread stopped.');
  worker.on('error', (error: Error) => (cause = error));
  return {
    port: worker,
    ended: new Promise((resolve) => worker.once('exit', () => resolve(cause))),
    kill: () => void worker.terminate(),
  };
}

/** One run of a worker, whose module passed its `Api` to `exposeApi`. */
export class RunningWorker<Api, Progress = never> {
  /** It was ended on purpose, and did not crash. */
  stopped = false;
  #cause: Error | undefined;
  readonly #api: Remote<Api>;
  /** Rejects each call that is under way. */
  readonly #calls = new Set<(cause: Error) => void>();

  constructor(
    private readonly host: WorkerHost,
    onProgress?: (progress: Progress) => void,
  ) {
    const endpoint = nodeEndpoint(host.port);
    this.#api = wrap<Api>(endpoint);
    endpoint.addEventListener('message', (event: object) => {
      const { data } = event as { data: { progress: Progress } | object };
      if ('progress' in data && !this.stopped) onProgress?.(data.progress);
    });
    void host.ended.then((cause) => {
      this.#cause = cause;
      for (const reject of this.#calls) reject(cause);
    });
  }

  get ended(): boolean {
    return this.#cause !== undefined;
  }

  /** Rejects, rather than hangs, if the worker ends. */
  async call<T>(task: (api: Remote<Api>) => Promise<T>): Promise<T> {
    if (this.#cause) throw this.#cause;
    const { promise: death, reject } = Promise.withResolvers<never>();
    this.#calls.add(reject);
    try {
      return await Promise.race([task(this.#api), death]);
    } finally {
      this.#calls.delete(reject);
    }
  }

  /** Makes one call, and has stopped by the time that it returns. */
  finish<T>(task: (api: Remote<Api>) => Promise<T>): Promise<T> {
    return this.call(task).finally(() => this.stop());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.host.kill();
    await this.host.ended;
  }
}
