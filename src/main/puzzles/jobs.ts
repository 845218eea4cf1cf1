import type { Remote } from 'comlink';
import { refuse, type Result } from '../../core/result';
import type { Write } from '../store/write-guard';
import type { RunningWorker } from '../workers/running-worker';
import type { PuzzleWork } from './work';

export type PuzzleWorker = Pick<RunningWorker<PuzzleWork, number>, 'finish' | 'stop'>;

interface Job {
  readonly key: string;
  readonly worker: PuzzleWorker;
  readonly reply: Promise<Result<unknown>>;
}

/** Does one long job at a time, in a thread that ends with it. A search may take minutes, so none is timed out. */
export class PuzzleJobs {
  #job: Job | undefined;

  constructor(
    private readonly spawn: () => PuzzleWorker,
    private readonly write: Write,
  ) {}

  /**
   * Ends any other job. A request with the `key` of the job under way shares its reply. A job that is
   * ended is refused as stale, and never reaches `save`.
   */
  run<Found, Value>(
    key: string,
    work: (api: Remote<PuzzleWork>) => Promise<Found>,
    save: (found: Found) => Result<Value>,
  ): Promise<Result<Value>> {
    if (this.#job?.key === key) return this.#job.reply as Promise<Result<Value>>;
    void this.cancel();
    const worker = this.spawn();
    const isWanted = (): boolean => this.#job?.worker === worker;
    const reply = worker
      .finish(work)
      .then(
        (found) => this.write(() => (isWanted() ? save(found) : refuse('stale-request'))),
        (error: unknown) => {
          if (isWanted()) throw error;
          return refuse('stale-request');
        },
      )
      .finally(() => {
        if (isWanted()) this.#job = undefined;
      });
    this.#job = { key, worker, reply };
    return reply;
  }

  /** Resolves once the thread has ended. */
  async cancel(): Promise<void> {
    const worker = this.#job?.worker;
    this.#job = undefined;
    await worker?.stop();
  }
}
