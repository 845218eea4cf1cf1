import * as z from 'zod';
import type { Level } from '../core/game/sides';
import type { Rules } from '../core/rules/rules';
import { layoutSchema } from '../core/rules/schemas';
import { game, nothing, takes } from './operation';
import type { OpenedGame } from './play';

/** What may be shown of a challenge before it is played: all but the fleet. */
export interface ChallengeTerms {
  readonly rules: Rules;
  readonly level: Level;
  /** The player has met this fleet before, so the game will count as assisted. */
  readonly known: boolean;
  /** The id of a game under way on these very terms. */
  readonly unfinished: string | null;
}

export interface DailyStatus extends ChallengeTerms {
  readonly date: string;
  readonly streak: number;
  /** The id of the first of today's games to be played to the end. */
  readonly finished: string | null;
}

const code = z.strictObject({ code: z.string().max(10_000) });

export const challengeOperations = {
  readCode: takes(code).gives<ChallengeTerms>(),
  startCode: takes(code.extend({ layout: layoutSchema })).gives<OpenedGame>(),
  challengeCode: takes(game).gives<string>(),
  daily: takes(nothing).gives<DailyStatus>(),
  startDaily: takes(
    z.strictObject({ date: z.iso.date(), layout: layoutSchema }),
  ).gives<OpenedGame>(),
  dailyResult: takes(game).gives<string>(),
};
