import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { ClearHistoryResult, Filter, HistoryPage, Order } from '../../../contract/history';
import type { DailyPuzzle, PuzzleStatistics } from '../../../contract/puzzles';
import type { Mistakes, ServiceRecord, StatisticsSummary } from '../../../contract/statistics';
import type { MistakeKind } from '../../../core/coach/mistake-kinds';
import type { Occasion } from '../../../core/coach/occasions';
import { list, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { api } from '../../app/api';
import { settings } from '../../app/settings.svelte';
import { toast } from '../../ui/notice.svelte';
import { bookmarkedGame } from './bookmark';
import { workOutMissingPars } from './missing-pars';
import { notice } from './notice';

/** What Statistics is asked to show. It outlives the screen, so a review returns to the same page. */
export const query = $state<{ filter: Filter; order: Order; page: number; shotsIn?: string }>({
  filter: { ...settings.current.statisticsFilter },
  order: { column: 'date', descending: true },
  page: 0,
});

let stored = settings.current.statisticsFilter;

/** Stores the filter in the settings. */
function saveFilter(filter: Filter): void {
  const fields = Object.keys(filter) as (keyof Filter)[];
  if (fields.some((field) => filter[field] !== stored[field]))
    void settings.change({ statisticsFilter: filter });
  stored = filter;
}

/** An empty history hides the filters, so one left in force would hide the next games. */
function resetFilter(): void {
  Object.assign(query.filter, { rules: null, opponent: null, days: null, includeAssisted: true });
  saveFilter({ ...query.filter });
}

/** Whether the history is being cleared, which goes on if the player leaves the screen. */
export const clearing = $state({ underWay: false });

function reportLeftovers({ unerased, copies }: ClearHistoryResult): void {
  const remains = sentences(
    unerased && translate('history.not-erased', { cause: unerased }),
    copies.length > 0 && translate('history.copies-remain', { copies: list(copies) }),
  );
  if (remains) toast.showFailure(remains);
}

export async function clearHistory(): Promise<void> {
  clearing.underWay = true;
  resetFilter();
  notice.withdraw();
  const clearance = toast.unwrap(await api.clearHistory());
  clearing.underWay = false;
  if (clearance) reportLeftovers(clearance);
}

/** Querying a long history is slow, so it is not repeated after every background review. */
const REVIEWS_A_REFRESH = 10;

/** The figures for `query`, kept up to date for as long as the component that made it lives. */
export class StatisticsQuery {
  summary = $state.raw<StatisticsSummary>();
  history = $state.raw<HistoryPage>();
  mistakes = $state.raw<Mistakes>();
  /** Null if it could not be read. */
  service = $state.raw<{
    record: ServiceRecord;
    occasions: readonly Occasion[];
    habit: MistakeKind | null;
  } | null>();
  /** Null if none is solved, or if they could not be read. */
  puzzles = $state.raw<(PuzzleStatistics & DailyPuzzle) | null>();
  reviewsDue = $state(0);
  #generation = $state(0);
  #findingPars = new AbortController();
  #returningTo = bookmarkedGame();
  #failed = false;

  constructor() {
    $effect(() => {
      if (clearing.underWay) this.puzzles = undefined;
      else void this.#loadPuzzles(this.#generation);
    });
    $effect(() => {
      if (clearing.underWay) this.service = undefined;
      else void this.#loadService(this.#generation);
    });
    $effect(() => {
      if (clearing.underWay) this.summary = undefined;
      else void this.#loadSummary({ ...query.filter }, this.#generation);
    });
    $effect(() => {
      if (clearing.underWay) this.history = undefined;
      else
        void this.#loadHistory(
          { ...query.filter },
          { ...query.order },
          query.page,
          this.#generation,
        );
    });
    $effect(() => {
      const filter = { ...query.filter };
      untrack(() => {
        notice.withdraw();
        saveFilter(filter);
      });
    });
    $effect(() =>
      api.on('historyChanged', () => {
        notice.withdraw();
        this.#generation++;
        this.#catchUp();
      }),
    );
    // The date or the time zone may have changed while the player was elsewhere.
    $effect(() => on(window, 'focus', () => this.#generation++));
    $effect(() =>
      api.on('reviewsDue', (due) => {
        if (due % REVIEWS_A_REFRESH === 0) this.#generation++;
        this.reviewsDue = due;
      }),
    );
    $effect(() => () => this.#findingPars.abort());
    this.#catchUp();
  }

  /** Has the reviews and pars that the figures lack worked out. */
  #catchUp(): void {
    void api.reviewRecentGames();
    this.#findingPars.abort();
    this.#findingPars = new AbortController();
    void workOutMissingPars(api, this.#findingPars.signal, () => this.#generation++);
  }

  async #loadService(generation: number): Promise<void> {
    const [record, occasions, habit] = await Promise.all([
      api.serviceRecord(),
      api.occasions({}),
      api.habitToMend(),
    ]);
    if (generation !== this.#generation) return;
    this.service =
      record.ok && occasions.ok && habit.ok
        ? { record: record.value, occasions: occasions.value, habit: habit.value }
        : null;
  }

  async #loadPuzzles(generation: number): Promise<void> {
    const [solves, daily] = await Promise.all([api.puzzleStatistics(), api.dailyPuzzle()]);
    if (generation !== this.#generation) return;
    const any = solves.ok && daily.ok && solves.value.recent.length > 0;
    this.puzzles = any ? { ...solves.value, ...daily.value } : null;
  }

  async #loadSummary(filter: Filter, generation: number): Promise<void> {
    const summary = notice.unwrap(await api.statistics(filter));
    if (!summary || generation !== this.#generation) return;
    this.summary = summary;
    if (summary.ruleNames.length === 0) resetFilter();
    else if (filter.rules !== null && !summary.ruleNames.includes(filter.rules))
      query.filter.rules = null;
    // Asked last, so that it never holds up the figures or the table.
    const mistakes = notice.unwrap(await api.mistakes(filter));
    if (generation === this.#generation) this.mistakes = mistakes;
  }

  async #loadHistory(
    filter: Filter,
    order: Order,
    page: number,
    generation: number,
  ): Promise<void> {
    // A review gives a game its accuracy, which may have moved it to another page.
    const holding = this.#returningTo;
    const history = notice.unwrap(await api.history({ filter, order, page, holding }));
    if (generation !== this.#generation) return;
    if (history && this.#failed) notice.withdraw();
    this.#failed = !history;
    this.history = history;
    this.#returningTo = undefined;
    if (history && holding) query.page = history.page;
  }
}
