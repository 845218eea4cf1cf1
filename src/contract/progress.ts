// The player's rank and recurring mistakes.
import type { MistakeKind } from '../core/coach/mistake-kinds';
import type { MistakeTrend } from '../core/coach/mistake-trends';
import type { Rank } from '../core/coach/rank';

export interface RankSummary {
  /** How many games count towards the rank. */
  readonly games: number;
  readonly rank: Rank | null;
  /** What cost most in the very latest of them. */
  readonly workOn: MistakeKind | null;
}

export interface Mistakes {
  /** How many reviewed games the trends draw on. */
  readonly games: number;
  readonly trends: readonly MistakeTrend[];
}
