import * as z from 'zod';
import type { ChallengeScore, Level, Sender } from '../core/game/sides';
import type { Rules } from '../core/rules/rules';
import { layoutSchema } from '../core/rules/schemas';
import type { Answer } from '../core/rules/shots';
import { byGameId, defineOperation } from './operation';
import type { OpenedGame } from './play';

/** What may be shown of a challenge before it is played: all but the fleet. */
export interface ChallengeTerms {
  readonly rules: Rules;
  readonly level: Level;
  /** The player has met this fleet before, so the game will count as assisted. */
  readonly known: boolean;
  /** The id of a game on these very terms that is under way, or whose hunt is. */
  readonly unfinished: string | null;
  readonly sender?: Sender;
}

/** A date whose challenge the player has begun. Only `played` counts for the streak. */
export interface DailyDay {
  readonly date: string;
  readonly standing: 'played' | 'late' | 'under-way' | 'resigned';
  /** The game that gave it its score, or else its standing. */
  readonly id: string;
  /** The first that was got without help, or else the first. */
  readonly score: ChallengeScore | null;
  /** That game was lost, and its hunt is open. */
  readonly hunting: boolean;
  readonly par: number | null;
}

/** The terms of one date's challenge, and the calendar round it. */
export interface DailyStatus extends ChallengeTerms {
  readonly date: string;
  readonly today: string;
  readonly askedAt: number;
  /** Null until `dailyPar` has worked it out. */
  readonly par: number | null;
  /** To the player's shots in the date's game, in order. */
  readonly answers: readonly Answer['answer'][];
  /** The names of the ships that those sank. */
  readonly sunk: readonly string[];
  readonly streak: number;
  /** Yesterday's date, while its game is under way and can still be finished in time. */
  readonly overtime: string | null;
  readonly days: readonly DailyDay[];
}

export interface StreakChange {
  readonly from: number;
  readonly to: number;
}

const day = z.strictObject({ date: z.iso.date() });
const code = z.strictObject({ code: z.string().max(10_000) });

export const challengeOperations = {
  readCode: defineOperation(code).returns<ChallengeTerms>(),
  startCode: defineOperation(code.extend({ layout: layoutSchema })).returns<OpenedGame>(),
  challengeCode: defineOperation(byGameId).returns<string>(),
  /** Today's, unless an earlier date is given. */
  daily: defineOperation(day.optional()).returns<DailyStatus>(),
  /** A whole number. It takes seconds, the first time for each date. */
  dailyPar: defineOperation(day).returns<number>(),
  /**
   * `chosenAt` is the status's `askedAt`. If midnight has passed since, it decides which day's
   * challenge starts.
   */
  startDaily: defineOperation(
    day.extend({ layout: layoutSchema, chosenAt: z.int().min(0).max(8e15).optional() }),
  ).returns<OpenedGame>(),
  /** What deleting a game would do to the daily streak. */
  streakWithout: defineOperation(byGameId).returns<StreakChange>(),
  dailyResult: defineOperation(byGameId).returns<string>(),
};
