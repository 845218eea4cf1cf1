import { ok, refuse, type Result } from '../../core/result';
import { OnDemandWorker } from '../workers/on-demand-worker';
import { inThread } from '../workers/running-worker';
import type { OpponentWorker } from './opponent-worker';
import spawnOpponent from './opponent-worker?nodeWorker';

/** Long enough to browse the calendar. */
const IDLE_MS = 10_000;

/** Works out each date's par once, in a thread apart, so that no opponent's move waits for it. */
export class Pars {
  readonly #worker = new OnDemandWorker<OpponentWorker>(() => inThread(spawnOpponent({})), {
    idleMs: IDLE_MS,
  });
  readonly #asked = new Map<string, Promise<number>>();
  #closed = false;

  async of(date: string): Promise<Result<number>> {
    const par = this.#asked.get(date) ?? this.#worker.call((worker) => worker.dailyPar(date));
    this.#asked.set(date, par);
    try {
      return ok(await par);
    } catch (error) {
      this.#asked.delete(date);
      if (this.#closed) return refuse('stale-request');
      throw error;
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#worker.stop();
  }
}
