import { on } from 'svelte/events';
import type { Filter, HistoryPage, Order } from '../../../contract/history';
import type { StatisticsSummary } from '../../../contract/statistics';
import { api } from '../../app/api';
import { toast } from '../../ui/notice.svelte';

/** What Statistics is asked to show. It outlives the screen, so a review returns to the same page. */
export const query = $state<{ filter: Filter; order: Order; page: number }>({
  filter: { rules: null, opponent: null, days: null, includeAssisted: true },
  order: { column: 'date', descending: true },
  page: 0,
});

/** Whether the history is being cleared, which goes on if the player leaves the screen. */
export const clearing = $state({ underWay: false });

export async function clearHistory(): Promise<void> {
  clearing.underWay = true;
  toast.take(await api.clearHistory());
  clearing.underWay = false;
}

/** Counting a long history is dear, so it is not redone for every game that gains an accuracy. */
const REVIEWS_A_REFRESH = 10;

/** The figures for `query`, kept up to date for as long as the component that made it lives. */
export class StatisticsQuery {
  summary = $state.raw<StatisticsSummary>();
  history = $state.raw<HistoryPage>();
  reviewsDue = $state(0);
  #edition = $state(0);

  constructor() {
    $effect(() => {
      if (clearing.underWay) this.summary = undefined;
      else void this.#loadSummary({ ...query.filter }, this.#edition);
    });
    $effect(() => {
      if (clearing.underWay) this.history = undefined;
      else void this.#loadHistory($state.snapshot(query), this.#edition);
    });
    $effect(() =>
      api.on('historyChanged', () => {
        this.#edition++;
        void api.reviewRecentGames();
      }),
    );
    // The date or the time zone may have changed while the player was elsewhere.
    $effect(() => on(window, 'focus', () => this.#edition++));
    $effect(() =>
      api.on('reviewsDue', (due) => {
        if (due % REVIEWS_A_REFRESH === 0) this.#edition++;
        this.reviewsDue = due;
      }),
    );
    void api.reviewRecentGames();
  }

  async #loadSummary(filter: Filter, edition: number): Promise<void> {
    const summary = toast.take(await api.statistics(filter));
    if (!summary || edition !== this.#edition) return;
    this.summary = summary;
    if (filter.rules !== null && !summary.ruleNames.includes(filter.rules))
      query.filter.rules = null;
  }

  async #loadHistory(request: typeof query, edition: number): Promise<void> {
    const history = toast.take(await api.history(request));
    if (edition === this.#edition) this.history = history;
  }
}
