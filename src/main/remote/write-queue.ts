import type { StorageFault } from '../../contract/refusals';
import type { Refusal } from '../../core/result';
import type { Write } from '../store/write-guard';

const RETRY_MS = 1000;
const PASSING_FAULTS: readonly StorageFault[] = ['full', 'readOnly', 'refused', 'busy'];

const canPass = (refusal: Refusal): boolean =>
  refusal.code === 'storage-fault' && PASSING_FAULTS.includes(refusal.values.fault);

export interface WriteQueueDeps {
  readonly write: Write;
  readonly report: (error: unknown) => Refusal;
}

/**
 * Runs writes in order. One that meets a fault which can pass, such as a full disk, is tried again
 * until it works. Any other error drops every job, and calls `onGiveUp`.
 */
export class WriteQueue {
  /** Why the first job failed, while it waits to be retried. */
  trouble: Refusal | null = null;

  readonly #jobs: (() => void)[] = [];
  #retry: NodeJS.Timeout | undefined;
  #lastError = '';

  constructor(
    private readonly deps: WriteQueueDeps,
    private readonly onChange: () => void,
    private readonly onGiveUp: () => void,
  ) {}

  get length(): number {
    return this.#jobs.length;
  }

  async add(job: () => void): Promise<void> {
    this.#jobs.push(job);
    if (!this.trouble) await this.#work();
  }

  clear(): void {
    this.#jobs.length = 0;
    clearTimeout(this.#retry);
    this.#setTrouble(null);
  }

  #work(): Promise<void> {
    return this.deps.write(() => {
      try {
        for (; this.#jobs[0]; this.#jobs.shift()) this.#jobs[0]();
        this.#setTrouble(null);
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  #fail(error: unknown): void {
    // A fault that lasts is reported once.
    const known = String(error) === this.#lastError ? this.trouble : null;
    const trouble = known ?? this.deps.report(error);
    this.#lastError = String(error);
    if (canPass(trouble)) {
      this.#retry = setTimeout(() => void this.#work(), RETRY_MS);
      this.#setTrouble(trouble);
    } else {
      this.clear();
      this.onGiveUp();
    }
  }

  #setTrouble(trouble: Refusal | null): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.onChange();
  }
}
