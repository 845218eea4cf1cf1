import * as z from 'zod';
import type { Forecast, NoForecast } from '../core/coach/forecast';
import type { ExplainedAssessment } from '../core/coach/lesson';
import type { FiredShot } from '../core/game/sides';
import type { View } from '../core/game/view';
import type { LearnedOdds } from '../core/learning/learned-odds';
import type { Cell } from '../core/rules/grid';
import { byGameId, noRequest, defineOperation } from './operation';

export type RecordedShot = FiredShot & {
  /** The rest of its salvo, including any cells that a win left unfired. */
  readonly companions: readonly Cell[];
};

export type AssessedShot = RecordedShot & ExplainedAssessment;

/** A finished game as it was played, which needs no analysis. */
export interface Recording {
  readonly view: View;
  readonly shots: readonly RecordedShot[];
  /** The first side is not the player, and goes by its own name. */
  readonly someoneElses: boolean;
  /** Admiral fired with its belief about people, which no map includes. */
  readonly expectedPeople: boolean;
}

export interface Review extends Recording {
  readonly shots: readonly AssessedShot[];
}

export interface ReviewProgress {
  readonly id: string;
  readonly done: number;
  readonly total: number;
}

export const reviewOperations = {
  recording: defineOperation(byGameId).returns<Recording>(),
  review: defineOperation(byGameId).returns<Review>(),
  forecast: defineOperation(byGameId).returns<Forecast | NoForecast>(),
  oddsBefore: defineOperation(byGameId.extend({ shot: z.int().min(0) })).returns<LearnedOdds>(),
  reviewRecentGames: defineOperation(noRequest).returns<null>(),
};

export interface ReviewEvents {
  reviewProgress: ReviewProgress;
  /** How many recent games are still waiting for the review that gives their accuracy. */
  reviewsDue: number;
}
