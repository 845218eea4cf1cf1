import type { Refusal } from '../../core/result';
import type { Write } from '../store/write-guard';

const RETRY_MS = 1000;

export interface WriteQueueDeps {
  readonly write: Write;
  readonly report: (error: unknown) => Refusal;
}

/** Runs writes in order. One that fails, as on a full disk, is tried again until it works. */
export class WriteQueue {
  /** Why the first job is waiting. */
  trouble: Refusal | null = null;

  readonly #jobs: (() => void)[] = [];
  #retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly deps: WriteQueueDeps,
    private readonly onChange: () => void,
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
        this.#retry = setTimeout(() => void this.#work(), RETRY_MS);
        this.#setTrouble(this.trouble ?? this.deps.report(error));
      }
    });
  }

  #setTrouble(trouble: Refusal | null): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.onChange();
  }
}
