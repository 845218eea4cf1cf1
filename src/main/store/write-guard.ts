import type { Database } from 'better-sqlite3';

export type Write = <T>(action: () => T) => Promise<Awaited<T>>;

/**
 * SQLite has one writer at a time, and a second would wait with the main thread frozen. So every
 * write passes through here, and waits its turn while another process has the database.
 */
export class WriteGuard {
  #externalWrite: Promise<unknown> | undefined;
  #lastMaintenance: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: Database) {}

  /** Runs `action` at once if it can. Only what it does before its first `await` is covered. */
  readonly write: Write = async (action): Promise<Awaited<ReturnType<typeof action>>> => {
    while (this.#externalWrite) await this.#externalWrite;
    return await action();
  };

  /**
   * Runs `job` after every earlier one, without blocking writes. Backups and erasures must not
   * overlap, or a backup that began before an erasure would put the erased games back on the disk.
   */
  enqueueMaintenance<T>(job: () => Promise<T>): Promise<T> {
    const work = this.#lastMaintenance.then(job);
    this.#lastMaintenance = Promise.allSettled([work]);
    return work;
  }

  /** Lets `job` write from another process. Meanwhile a write that skips the guard fails at once. */
  withExternalWriter<T>(job: () => Promise<T>): Promise<T> {
    return this.write(() => {
      this.database.pragma('query_only = ON');
      const work = Promise.resolve()
        .then(job)
        .finally(() => {
          this.#externalWrite = undefined;
          if (this.database.open) this.database.pragma('query_only = OFF');
        });
      this.#externalWrite = Promise.allSettled([work]);
      return work;
    });
  }
}
