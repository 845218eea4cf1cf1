import * as z from 'zod';
import { LEVELS, type Level } from '../core/game/sides';
import { nameSchema } from '../core/rules/schemas';
import { game, nothing, takes } from './operation';
import type { StatisticsSummary } from './statistics';

/** A level of the computer, or a second person. */
export type OpponentKind = Level | 'friend';

/** Which finished games to count. `null` means any. */
export const filterSchema = z.strictObject({
  rules: nameSchema.nullable(),
  opponent: z.enum([...LEVELS, 'friend']).nullable(),
  /** The period, in the player's local days, counting today. */
  days: z.int().min(1).max(36_500).nullable(),
  includeAssisted: z.boolean(),
});

export type Filter = z.infer<typeof filterSchema>;

const orderSchema = z.strictObject({
  column: z.enum(['date', 'rules', 'opponent', 'result', 'shots', 'accuracy', 'duration']),
  descending: z.boolean(),
});

export type Order = z.infer<typeof orderSchema>;

const csvFormSchema = z.enum(['commas', 'semicolons']);

export type CsvForm = z.infer<typeof csvFormSchema>;

export interface HistoryRow {
  readonly id: string;
  readonly finishedAt: number;
  readonly player: string;
  readonly rules: string;
  readonly opponent: OpponentKind;
  readonly friend: string | null;
  readonly won: 0 | 1;
  readonly assisted: 0 | 1;
  readonly shots: number;
  readonly hits: number;
  readonly accuracy: number | null;
  readonly playMs: number;
  readonly someoneElses: 0 | 1;
}

export interface HistoryPage {
  readonly rows: readonly HistoryRow[];
  /** Counted from 0. A page past the end gives the last one. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
  /** How many of `total` are someone else's. */
  readonly others: number;
}

const sortedHistory = z.strictObject({ filter: filterSchema, order: orderSchema });

export const historyOperations = {
  deleteGame: takes(game).gives<null>(),
  statistics: takes(filterSchema).gives<StatisticsSummary>(),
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
