import type { Remote } from 'comlink';
import { timeZoneName } from '../shell/time-zone';
import { OnDemandWorker } from '../workers/on-demand-worker';
import type { Host } from '../workers/running-worker';

/**
 * Puts questions to a thread one at a time, so that it is only ever stopped between two: ending a
 * thread in the middle of a call to SQLite can end the app.
 */
export class QueryQueue<Api> {
  readonly #worker: OnDemandWorker<Api>;
  #last: Promise<unknown> = Promise.resolve();
  #timeZone: string | undefined;

  constructor(spawn: () => Host) {
    this.#worker = new OnDemandWorker(spawn);
  }

  ask<T>(question: (api: Remote<Api>) => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      // A thread keeps the time zone that it started in.
      const timeZone = timeZoneName();
      if (timeZone !== this.#timeZone) await this.#worker.stop();
      this.#timeZone = timeZone;
      return this.#worker.call(question);
    });
  }

  /** Resolves once the questions asked so far are answered, and the thread has ended. */
  stop(): Promise<void> {
    return this.#inTurn(() => this.#worker.stop());
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const work = this.#last.then(task);
    this.#last = work.catch(() => undefined);
    return work;
  }
}
