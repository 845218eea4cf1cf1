import type { Remote } from 'comlink';
import { RunningWorker, type WorkerHost } from './running-worker';

/** Hundreds of times the longest honest call. A worker this late is stuck, and is stopped. */
const CALL_TIMEOUT_MS = 60_000;

type Task<Api, T> = (api: Remote<Api>) => Promise<T>;

interface Options {
  /** It ends after this long without a call, which gives its memory back. */
  readonly idleMs?: number;
  /** It is waited for however late it is: ending a thread inside SQLite can end the app. */
  readonly uninterruptible?: boolean;
}

/** A worker for quick questions. It starts at the first, and again at the first after it ends. */
export class OnDemandWorker<Api> {
  #worker: RunningWorker<Api> | undefined;
  readonly #calls = new Set<Promise<unknown>>();
  #stopping: Promise<void> | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly spawn: () => WorkerHost,
    private readonly options: Options = {},
  ) {}

  /** If the worker crashes, `task` is run once more on a new one, so it must be safe to repeat. */
  async call<T>(task: Task<Api, T>): Promise<T> {
    clearTimeout(this.#idleTimer);
    const call = this.#stopping?.then(() => this.#run(task)) ?? this.#run(task);
    this.#calls.add(call);
    try {
      return await call;
    } finally {
      this.#calls.delete(call);
      const { idleMs } = this.options;
      if (idleMs !== undefined && this.#calls.size === 0)
        this.#idleTimer = setTimeout(() => void this.stopWhenAnswered(), idleMs).unref();
    }
  }

  /** Ends it at once, and rejects the calls under way, unless it is uninterruptible. */
  stop(): Promise<void> {
    return this.options.uninterruptible ? this.stopWhenAnswered() : this.#end();
  }

  /** Ends it once the calls made so far are answered. Later ones wait, and go to a new worker. */
  async stopWhenAnswered(): Promise<void> {
    const stopping = Promise.allSettled([this.#stopping, ...this.#calls]).then(() => this.#end());
    this.#stopping = stopping;
    await stopping;
    if (this.#stopping === stopping) this.#stopping = undefined;
  }

  async #end(): Promise<void> {
    clearTimeout(this.#idleTimer);
    await this.#worker?.stop();
  }

  async #run<T>(task: Task<Api, T>): Promise<T> {
    const worker = this.#ensureRunning();
    try {
      return await this.#attempt(worker, task);
    } catch (error) {
      if (!worker.ended || worker.stopped) throw error;
      return this.#attempt(this.#ensureRunning(), task);
    }
  }

  #ensureRunning(): RunningWorker<Api> {
    if (!this.#worker || this.#worker.ended) this.#worker = new RunningWorker(this.spawn());
    return this.#worker;
  }

  #attempt<T>(worker: RunningWorker<Api>, task: Task<Api, T>): Promise<T> {
    if (this.options.uninterruptible) return worker.call(task);
    const watchdog = setTimeout(() => void worker.stop(), CALL_TIMEOUT_MS);
    return worker.call(task).finally(() => clearTimeout(watchdog));
  }
}
