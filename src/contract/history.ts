import * as z from 'zod';
import type { PublicView, View } from '../core/game/view';
import type { Result } from '../core/result';
import { csvFormSchema, orderSchema, type HistoryPage } from '../main/store/history/rows';
import { filterSchema } from '../main/store/history/selection';
import type { Summary } from '../main/store/history/summary';
import { game, nothing, takes } from './operation';

/** A game's place in the order of play. Its id settles a tie. */
export interface Place {
  readonly order: number;
  readonly id: string;
}

export interface SavedGame extends Place {
  readonly playedAt: number;
  /** Without a fleet, if two people are playing it. */
  readonly view: Result<View | PublicView>;
}

/** Each game in a page is replayed on the main thread. */
const LONGEST_PAGE = 100;

/** Up to `limit` games: the latest, or the nearest on one side of a place. */
const gamesPage = z.strictObject({
  limit: z.int().min(1).max(LONGEST_PAGE).default(LONGEST_PAGE),
  from: z
    .strictObject({ order: z.int(), id: z.string(), towards: z.enum(['older', 'newer']) })
    .optional(),
});
export type GamesPage = z.output<typeof gamesPage>;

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
