// What the history says of the player.
import type { MistakeTrend } from '../core/coach/mistake-trends';
import type { RuledScore } from '../core/coach/occasions';
import type { Rank } from '../core/coach/rank';
import type { Level } from '../core/game/sides';
import type { Rules } from '../core/rules/rules';
import { defineOperation, noRequest } from './operation';

export interface TrendPoint {
  /** When the game ended, or the local midnight that began the day or month. */
  readonly time: number;
  readonly games: number;
  readonly wins: number;
  /** The mean over the games that have one, weighted by their shots, or turns with weapons. */
  readonly accuracy: number | null;
  /** The sum of those weights. */
  readonly shots: number;
}

export interface Trend {
  readonly unit: 'game' | 'day' | 'month';
  readonly points: readonly TrendPoint[];
}

/** The totals for one rule set against one level. */
export interface Totals {
  /** The `id` of its `ShotFigures`, which tells the forms of a changed preset apart. */
  readonly form: string;
  readonly rules: string;
  readonly opponent: Level;
  readonly games: number;
  readonly wins: number;
  readonly shots: number;
  readonly hits: number;
  readonly playMs: number;
}

/** Shots mean nothing across different rules, so these are of games that played alike under one name. */
export interface ShotFigures {
  readonly id: string;
  /** Several share a name if its preset was changed. */
  readonly rules: string;
  /** The rules have weapons, so a score counts turns, and not shots. */
  readonly armed: boolean;
  readonly lastPlayedAt: number;
  readonly shots: number;
  readonly hits: number;
  /** How many wins had each score, the best first. */
  readonly winningScores: readonly { readonly score: number; readonly wins: number }[];
}

/** For each cell, the share of recent games under `rules` in which it was used. */
export interface HabitMaps {
  readonly rules: Rules;
  readonly games: number;
  readonly hiding: readonly number[];
  readonly opening: readonly number[];
}

/** Two people's games against each other. */
export interface HeadToHead {
  readonly first: string;
  readonly second: string;
  readonly firstWins: number;
  readonly secondWins: number;
  /** `first` is the player, and `second` a friend at another computer. */
  readonly remote?: true;
  /** How many of the games, if any, ended with a fleet that has not come for its check. */
  readonly unverified?: number;
}

/** The player's own games against the computer, unless a field says otherwise. */
export interface StatisticsSummary {
  /** Every rule set in the history, whatever the filter and whoever played. */
  readonly ruleNames: readonly string[];
  readonly totals: readonly Totals[];
  /** Wins in a row. */
  readonly streak: { readonly current: number; readonly best: number };
  /** The latest played first. */
  readonly shotFigures: readonly ShotFigures[];
  readonly trend: Trend;
  readonly habits: HabitMaps | null;
  /** The player's own games against people. */
  readonly headToHead: readonly HeadToHead[];
}

export interface RankStanding {
  /** How many games count towards the rank. */
  readonly rankedGames: number;
  readonly rank: Rank | null;
}

export interface OpponentRecord {
  readonly wins: number;
  readonly losses: number;
  /** One of the wins was unassisted, and under standard rules. */
  readonly beaten: boolean;
}

/** The player's own games against the computer, whatever the filter. */
export interface ServiceRecord extends RankStanding {
  readonly opponents: Readonly<Record<Level, OpponentRecord>>;
  /** The best score in an unassisted win, for each standard rule set that has one. */
  readonly bests: readonly RuledScore[];
}

export interface Mistakes {
  /** How many reviewed games the trends draw on. */
  readonly games: number;
  readonly trends: readonly MistakeTrend[];
}

export const recordOperations = {
  /** It starts no worker, so the title may ask for it. */
  serviceRecord: defineOperation(noRequest).returns<ServiceRecord>(),
};
