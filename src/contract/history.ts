import * as z from 'zod';
import type { View } from '../core/game/view';
import type { Result } from '../core/result';
import { filterSchema } from '../main/statistics/filter';
import { csvFormSchema, orderSchema, type HistoryPage } from '../main/statistics/history';
import type { Summary } from '../main/statistics/summary';
import type { Place } from '../main/store/games';
import { game, nothing, takes } from './operation';

export interface SavedGame extends Place {
  readonly playedAt: number;
  readonly view: Result<View>;
}

/** Each game in a page is replayed on the main thread. */
const LONGEST_PAGE = 100;

const gamesPage = z.strictObject({
  limit: z.int().min(1).max(LONGEST_PAGE).default(LONGEST_PAGE),
  from: z
    .strictObject({ order: z.int(), id: z.string(), towards: z.enum(['older', 'newer']) })
    .optional(),
});

const sortedHistory = z.strictObject({ filter: filterSchema, order: orderSchema });

export const historyOperations = {
  unfinishedGames: takes(gamesPage).gives<SavedGame[]>(),
  deleteGame: takes(game).gives<null>(),
  statistics: takes(filterSchema).gives<Summary>(),
  history: takes(sortedHistory.extend({ page: z.int().min(0) })).gives<HistoryPage>(),
  /** Gives the file's path, or null if the player cancelled. */
  exportHistory: takes(sortedHistory.extend({ form: csvFormSchema.optional() })).gives<
    string | null
  >(),
  clearHistory: takes(nothing).gives<null>(),
};

export interface HistoryEvents {
  historyChanged: null;
}
