import * as z from 'zod';
import type { Result } from '../main/engine/result';
import type { View } from '../main/engine/view';
import { filterSchema } from '../main/statistics/filter';
import { orderSchema, type HistoryPage } from '../main/statistics/history';
import type { Summary } from '../main/statistics/summary';
import { game, nothing, takes } from './operation';

export interface SavedGame {
  readonly id: string;
  readonly playedAt: number;
  readonly view: Result<View>;
}

const sortedHistory = z.strictObject({ filter: filterSchema, order: orderSchema });

export const historyOperations = {
  unfinishedGames: takes(z.strictObject({ limit: z.int().min(1).optional() })).gives<SavedGame[]>(),
  deleteGame: takes(game).gives<null>(),
  statistics: takes(filterSchema).gives<Summary>(),
  history: takes(sortedHistory.extend({ page: z.int().min(0) })).gives<HistoryPage>(),
  /** Gives the file's path, or null if the player cancelled. */
  exportHistory: takes(sortedHistory).gives<string | null>(),
  clearHistory: takes(nothing).gives<null>(),
};

export interface HistoryEvents {
  historyChanged: null;
}
