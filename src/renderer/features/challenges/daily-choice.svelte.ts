import { SvelteSet } from 'svelte/reactivity';
import type { DailyStatus } from '../../../contract/challenges';
import { api } from '../../app/api';
import { toast } from '../../ui/notice.svelte';
import { lastSevenDays } from './calendar';

/** The day that the Daily screen shows, and what is known of it so far. */
export class DailyChoice {
  status = $state.raw<DailyStatus>();
  /** The dates whose par could not be worked out. */
  readonly #failed = new SvelteSet<string>();
  /** Unset while today is selected, so that the selection moves on at midnight. */
  #pastDate = $state<string>();
  #asked = 0;
  #awaitingPar = false;
  #closed = false;

  get date(): string | undefined {
    const today = this.status?.today;
    return today && this.#pastDate && this.#pastDate < today ? this.#pastDate : today;
  }

  get parFailed(): boolean {
    return this.#failed.has(this.status?.date ?? '');
  }

  choose(date: string): void {
    this.#pastDate = date === this.status?.today ? undefined : date;
    void this.refresh();
  }

  async refresh(): Promise<DailyStatus | undefined> {
    const asked = ++this.#asked;
    const date = this.#pastDate;
    const status = toast.unwrap(await api.daily(date === undefined ? undefined : { date }));
    if (status && asked === this.#asked) {
      this.status = status;
      void this.#loadPar(status);
    }
    return status;
  }

  close(): void {
    this.#closed = true;
  }

  /**
   * The day's own par, and then any that the week's scores lack. One at a time, so that running
   * through the calendar queues no work for the days passed over.
   */
  async #loadPar(status: DailyStatus): Promise<void> {
    const week = lastSevenDays(status.today);
    const scored = status.days.filter(({ date, score }) => score && week.includes(date));
    const due = [status, ...scored].find(
      ({ date, par }) => par === null && !this.#failed.has(date),
    );
    if (!due || this.#awaitingPar || this.#closed) return;
    this.#awaitingPar = true;
    if (!(await api.dailyPar({ date: due.date })).ok) this.#failed.add(due.date);
    this.#awaitingPar = false;
    await this.refresh();
  }
}
