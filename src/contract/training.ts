import * as z from 'zod';
import type { Rules } from '../core/rules/rules';
import type { Shot } from '../core/rules/shots';
import type { Drill } from '../core/training/drill';
import { TOPICS, type Topic } from '../core/training/themes';
import { noRequest, defineOperation } from './operation';

/** What the player can ask to practise. */
export const TOPIC_CHOICES = ['mix', ...TOPICS] as const;
export type TopicChoice = (typeof TOPIC_CHOICES)[number];

/** A drill without its answer. */
export interface Question {
  /** Names it when it is answered, so that a late or repeated answer changes nothing. */
  readonly number: number;
  readonly topic: Topic;
  readonly rules: Rules;
  readonly shots: readonly Shot[];
}

export interface AnsweredDrill {
  readonly drill: Drill;
  /** For a mistake, the days until it comes back. */
  readonly returnsInDays: number | null;
}

export interface TrainingProgress {
  /** Whether each of the latest answers was right, oldest first. */
  readonly recent: Readonly<Record<Topic, readonly boolean[]>>;
  /** How many of the player's mistakes are waiting today. */
  readonly due: number;
  /** The days until the first of the others comes back. */
  readonly nextInDays: number | null;
  /** Recent games are still being searched for mistakes. */
  readonly looking: boolean;
}

export const trainingOperations = {
  /** Null if the choice is `mistakes`, and none is due. */
  nextDrill: defineOperation(
    z.strictObject({ choice: z.enum(TOPIC_CHOICES) }),
  ).returns<Question | null>(),
  answerDrill: defineOperation(
    z.strictObject({ number: z.int(), cell: z.int() }),
  ).returns<AnsweredDrill>(),
  leaveTraining: defineOperation(noRequest).returns<null>(),
};

/** Answered without loading Training, as the title asks at every visit. */
export const drillCountOperations = {
  /** How many of the mistakes that Training has found are waiting today. */
  drillsDue: defineOperation(noRequest).returns<number>(),
};

export interface TrainingEvents {
  /** Sent with each drill and each answer, and as mistakes are found. */
  trainingProgress: TrainingProgress;
}
