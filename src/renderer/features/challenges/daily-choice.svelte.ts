import { SvelteMap } from 'svelte/reactivity';
import type { DailyStatus } from '../../../contract/challenges';
import { api } from '../../app/api';
import { toast } from '../../ui/notice.svelte';

/** The day that the Daily dialog shows, and what is known of it so far. */
export class DailyChoice {
  status = $state.raw<DailyStatus>();
  /** Null for a date whose par could not be worked out. */
  readonly pars = new SvelteMap<string, number | null>();
  /** Unset while today is selected, so that the selection moves on at midnight. */
  #pastDate = $state<string>();
  #asked = 0;
  #awaitingPar = false;

  get date(): string | undefined {
    const today = this.status?.today;
    return today && this.#pastDate && this.#pastDate < today ? this.#pastDate : today;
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
      void this.#loadPar();
    }
    return status;
  }

  /** One at a time, so that running through the calendar queues no work for the days passed over. */
  async #loadPar(): Promise<void> {
    const { date } = this;
    if (!date || this.pars.has(date) || this.#awaitingPar) return;
    this.#awaitingPar = true;
    const par = await api.dailyPar({ date });
    this.pars.set(date, par.ok ? par.value : null);
    this.#awaitingPar = false;
    await this.#loadPar();
  }
}
