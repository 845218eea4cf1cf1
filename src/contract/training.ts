import * as z from 'zod';
import type { ExplainedAttack } from '../core/coach/lesson';
import type { Knowledge } from '../core/game/view';
import { DIRECTIONS } from '../core/rules/grid';
import type { Draft } from '../core/rules/placement';
import type { Rules } from '../core/rules/rules';
import { attackSchema } from '../core/rules/schemas';
import type { Shot } from '../core/rules/shots';
import type { AttackDrill } from '../core/training/attack-drill';
import type { Drill } from '../core/training/drill';
import type { HidingReport } from '../core/training/hiding';
import { TOPICS, type Topic } from '../core/training/themes';
import { noRequest, defineOperation } from './operation';

/** What the player can ask to practise. */
export const TOPIC_CHOICES = ['mix', ...TOPICS] as const;
export type TopicChoice = (typeof TOPIC_CHOICES)[number];

interface Asked {
  /** Names it when it is answered, so that a late or repeated answer changes nothing. */
  readonly number: number;
  readonly rules: Rules;
}

export interface ShotQuestion extends Asked {
  readonly topic: Exclude<Topic, 'hiding'>;
  readonly shots: readonly Shot[];
}

/** Under rules with weapons. */
export interface AttackQuestion extends Asked {
  readonly topic: Exclude<Topic, 'hiding'>;
  readonly known: Knowledge;
}

export interface HidingQuestion extends Asked {
  readonly topic: 'hiding';
  /** The fleet, without the ship to be hidden. */
  readonly given: Draft;
}

/** A drill without its answer. */
export type Question = ShotQuestion | AttackQuestion | HidingQuestion;

interface Answered {
  /** For a mistake, the days until it comes back. */
  readonly returnsInDays: number | null;
}

export interface AnsweredDrill extends Answered {
  readonly drill: Drill;
}

export interface AnsweredAttack extends Answered, AttackDrill {
  readonly judgement: ExplainedAttack;
  readonly solved: boolean;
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
  answerAttack: defineOperation(
    z.strictObject({ number: z.int(), attack: attackSchema }),
  ).returns<AnsweredAttack>(),
  /** Takes a second or more. Asking for another drill, or leaving, ends it as a stale request. */
  answerHiding: defineOperation(
    z.strictObject({
      number: z.int(),
      placement: z.strictObject({ cell: z.int(), direction: z.enum(DIRECTIONS) }),
    }),
  ).returns<HidingReport>(),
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
  /** The share of Admiral's hunts for the present drill that are done. */
  hidingProgress: number;
}
