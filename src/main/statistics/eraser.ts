import { setTimeout as sleep } from 'node:timers/promises';
import type { ClearHistoryResult } from '../../contract/history';
import { refusalFor } from '../recovery/dialogs';
import { startRecoveryProcess } from '../recovery/recovery-process';
import { deleteForErasure, erasureDue } from '../store/erasure-due';
import { faultOf } from '../store/faults';
import { remainingCopies } from '../store/history/clear';
import type { Stores } from '../store/stores';
import { logError } from '../system/log';

/** These outlast any query of the statistics. A longer read is left to the backup schedule. */
const TRIES_WHILE_BUSY = 12;
const RETRY_MS = 400;

/** Deletes games, and takes them off the disk in a process of its own. */
export class Eraser {
  #clearing: Promise<ClearHistoryResult> | undefined;
  /** An erasure has yet to begin, and serves every deletion until it does. */
  #queued = false;
  #latest: Promise<unknown> | undefined;

  constructor(private readonly stores: Pick<Stores, 'database' | 'games' | 'guard'>) {}

  /** Does not wait for the erasure. */
  async deleteGame(id: string): Promise<void> {
    const { database, games, guard } = this.stores;
    await guard.write(() => deleteForErasure(database, 'file', () => games.delete(id)));
    if (this.#queued) return;
    this.#queued = true;
    this.#enqueue(async () => {
      this.#queued = false;
      if (erasureDue(database)) await this.#erase();
    }).catch(logError);
  }

  /** Rejects only if no game was deleted. */
  clearHistory(): Promise<ClearHistoryResult> {
    const { database, guard } = this.stores;
    const file = database.name;
    return (this.#clearing ??= this.#enqueue(async () => {
      await guard.withExternalWriter(() =>
        startRecoveryProcess('clearing').finish((api) => api.clearHistory(file)),
      );
      const unerased = await this.#erase().then(
        () => null,
        (error: unknown) => {
          logError(error);
          return refusalFor(error, file);
        },
      );
      return { unerased, copies: remainingCopies(file) };
    }).finally(() => (this.#clearing = undefined)));
  }

  /** Lets the work finish: the player has been told that it cannot be undone. */
  async close(): Promise<void> {
    await Promise.allSettled([this.#latest]);
  }

  #enqueue<T>(job: () => Promise<T>): Promise<T> {
    const work = this.stores.guard.enqueueMaintenance(job);
    this.#latest = work;
    return work;
  }

  /** Moves are saved between the tries. */
  async #erase(): Promise<void> {
    const { database, guard } = this.stores;
    const worker = startRecoveryProcess('erasure');
    try {
      for (let tries = 1; ; tries++) {
        try {
          await guard.withExternalWriter(() =>
            worker.call((api) => api.erase(database.name, Date.now())),
          );
          return;
        } catch (error) {
          if (tries === TRIES_WHILE_BUSY || faultOf(error, database.name) !== 'busy') throw error;
        }
        await sleep(RETRY_MS);
      }
    } finally {
      await worker.stop();
    }
  }
}
