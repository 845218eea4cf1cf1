import { ok, refuse, type Result } from '../../core/result';
import type { DailyStore } from '../store/dailies';
import type { Write } from '../store/write-guard';
import { OnDemandWorker } from '../workers/on-demand-worker';
import { inThread } from '../workers/running-worker';
import type { OpponentWorker } from './opponent-worker';
import spawnOpponent from './opponent-worker?nodeWorker';

/** Long enough to browse the calendar. */
const IDLE_MS = 10_000;

/** Works out each date's par once and stores it, in a thread apart, so that no opponent's move waits for it. */
export class Pars {
  readonly #worker = new OnDemandWorker<OpponentWorker>(() => inThread(spawnOpponent({})), {
    idleMs: IDLE_MS,
  });
  readonly #underWay = new Map<string, Promise<number>>();
  #closed = false;

  constructor(
    private readonly store: DailyStore,
    private readonly write: Write,
  ) {}

  async of(date: string): Promise<Result<number>> {
    const stored = this.store.parOf(date);
    if (stored !== null) return ok(stored);
    const par = this.#underWay.get(date) ?? this.#workOut(date);
    this.#underWay.set(date, par);
    try {
      return ok(await par);
    } catch (error) {
      if (this.#closed) return refuse('stale-request');
      throw error;
    } finally {
      this.#underWay.delete(date);
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#worker.stop();
  }

  async #workOut(date: string): Promise<number> {
    const par = Math.round(await this.#worker.call((worker) => worker.dailyPar(date)));
    await this.write(() => this.store.savePar(date, par));
    return par;
  }
}
