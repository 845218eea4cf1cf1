import * as z from 'zod';
import type { MistakeKind } from '../core/coach/mistake-kinds';
import type { Occasion } from '../core/coach/occasions';
import { LEVELS, type Level, type Side } from '../core/game/sides';
import { nameSchema } from '../core/rules/schemas';
import type { Refusal } from '../core/result';
import { byGameId, noRequest, defineOperation } from './operation';
import type { Mistakes, StatisticsSummary } from './statistics';

/** A level of the computer, or a second person, at this computer or another. */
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

/** A finished game's figures, which are the first player's. */
export interface ResultRow {
  readonly id: string;
  readonly finishedAt: number;
  readonly player: string;
  readonly rules: string;
  readonly opponent: OpponentKind;
  readonly friend: string | null;
  /** The friend was at another computer. */
  readonly remote: 0 | 1;
  /** Neither a win nor a loss, whatever `won` says. */
  readonly disputed: 0 | 1;
  /** The friend's fleet has not arrived for its check. */
  readonly unverified: 0 | 1;
  readonly won: 0 | 1;
  readonly assisted: 0 | 1;
  /** A weapon counts for each cell that it struck. */
  readonly shots: number;
  /** The score under rules with weapons, and null under any others. */
  readonly turns: number | null;
  readonly hits: number;
  readonly accuracy: number | null;
  readonly playMs: number;
  readonly someoneElses: 0 | 1;
}

export interface HistoryRow extends ResultRow {
  /** Set when the enemy's fleet came from a code, or from the challenge of the date `daily`. */
  readonly challenge: { readonly daily: string | null; readonly late: boolean } | null;
  /** The number of the mission that it was a try at. */
  readonly mission?: number;
  readonly resigned: boolean;
  /** The sides that took a hint. */
  readonly hinted: readonly Side[];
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

/** What is left on the disk of a history that has been cleared. */
export interface ClearHistoryResult {
  /** Why its games are not yet erased from the database and the backups. It will be tried again. */
  readonly unerased: Refusal | null;
  /** What else in the data folder may hold them. */
  readonly copies: readonly string[];
}

const sortedHistory = z.strictObject({ filter: filterSchema, order: orderSchema });

export const historyOperations = {
  deleteGame: defineOperation(byGameId).returns<null>(),
  statistics: defineOperation(filterSchema).returns<StatisticsSummary>(),
  mistakes: defineOperation(filterSchema).returns<Mistakes>(),
  /** What cost most in the latest games that count towards the rank. */
  habitToMend: defineOperation(noRequest).returns<MistakeKind | null>(),
  /** Those of one game, or else all, the oldest first. */
  occasions: defineOperation(byGameId.partial()).returns<readonly Occasion[]>(),
  /**
   * If the game with the id `holding` passes the filter, its page is returned instead of `page`.
   */
  history: defineOperation(
    sortedHistory.extend({ page: z.int().min(0), holding: byGameId.shape.id.optional() }),
  ).returns<HistoryPage>(),
  /** Returns the file's path, or null if the player cancelled. */
  exportHistory: defineOperation(sortedHistory.extend({ form: csvFormSchema.optional() })).returns<
    string | null
  >(),
  /** It is refused only if no game was deleted. */
  clearHistory: defineOperation(noRequest).returns<ClearHistoryResult>(),
};

export interface HistoryEvents {
  historyChanged: null;
}
