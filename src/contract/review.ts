import * as z from 'zod';
import type { Forecast, NoForecast } from '../core/coach/forecast';
import type { ExplainedAttack, Judgement } from '../core/coach/lesson';
import type { Step } from '../core/coach/steps';
import type { View } from '../core/game/view';
import type { LearnedOdds } from '../core/learning/learned-odds';
import { attackSchema } from '../core/rules/schemas';
import { byGameId, noRequest, defineOperation } from './operation';

export type JudgedStep = Step & Judgement;

/** A finished game as it was played, which needs no analysis. */
export interface Recording {
  readonly view: View;
  readonly steps: readonly Step[];
  /** The first side is not the player, and goes by its own name. */
  readonly someoneElses: boolean;
  /** Admiral fired with its belief about people, which no map includes. */
  readonly expectedPeople: boolean;
}

export interface Review extends Recording {
  readonly steps: readonly JudgedStep[];
}

export interface ReviewProgress {
  readonly id: string;
  readonly done: number;
  readonly total: number;
}

const atStep = byGameId.extend({ step: z.int().min(0) });

export const reviewOperations = {
  recording: defineOperation(byGameId).returns<Recording>(),
  review: defineOperation(byGameId).returns<Review>(),
  forecast: defineOperation(byGameId).returns<Forecast | NoForecast>(),
  oddsBefore: defineOperation(atStep).returns<LearnedOdds>(),
  /** Another try at a move under rules with weapons. Nothing is stored. */
  judgeAttack: defineOperation(atStep.extend({ attack: attackSchema })).returns<ExplainedAttack>(),
  reviewRecentGames: defineOperation(noRequest).returns<null>(),
};

export interface ReviewEvents {
  reviewProgress: ReviewProgress;
  /** How many recent games are still waiting for the review that gives their accuracy. */
  reviewsDue: number;
}
