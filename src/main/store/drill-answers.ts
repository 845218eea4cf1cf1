import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import { idSchema } from '../../core/game/schemas';
import { MADE_TOPICS, type MadeTopic, type Topic } from '../../core/training/themes';
import { ReadableTable } from './readable-rows';

/** A bad move of the player's, by its place among its game's steps: plain shots and whole weapons. */
export interface Mistake {
  readonly gameId: string;
  readonly shot: number;
}

export interface Attempt {
  readonly answeredAt: number;
  readonly solved: boolean;
}

export type DrillAnswer = Attempt &
  (
    | { readonly topic: MadeTopic }
    | (Mistake & { readonly topic: 'mistakes'; readonly dueAt: number })
  );

/** How many of a topic's latest answers show how it is going. */
const RECENT_ANSWERS = 10;

/** The times that an export can spell. */
export const timeSchema = z.int().min(1).max(Date.UTC(9999, 0));

const rowSchema = z.object({ answered_at: timeSchema, solved: z.literal([0, 1]) }).and(
  z.union([
    z.object({ topic: z.enum(MADE_TOPICS) }),
    z.object({
      topic: z.literal('mistakes'),
      game_id: idSchema,
      shot: z.int().min(0),
      due_at: timeSchema,
    }),
  ]),
);

/** Returns undefined unless it is a valid row of `drill_answers`. */
export function parseDrillAnswer(stored: unknown): DrillAnswer | undefined {
  const row = rowSchema.safeParse(stored).data;
  if (!row) return undefined;
  const attempt = { answeredAt: row.answered_at, solved: row.solved === 1 };
  return row.topic === 'mistakes'
    ? { ...attempt, topic: row.topic, gameId: row.game_id, shot: row.shot, dueAt: row.due_at }
    : { ...attempt, topic: row.topic };
}

/** Every answer that damage has left readable, in the order stored. */
export function* readableAnswers(database: Database): Generator<DrillAnswer> {
  for (const stored of new ReadableTable(database, 'drill_answers').rows()) {
    const answer = parseDrillAnswer(stored);
    if (answer) yield answer;
  }
}

/** Answers are only ever added, so two copies of the record merge by taking all of both. */
export class DrillAnswerStore {
  constructor(private readonly database: Database) {}

  /** False if it was already there. */
  add(answer: DrillAnswer): boolean {
    const { changes } = this.database
      .prepare(
        `INSERT OR IGNORE INTO drill_answers
         VALUES (:topic, :answeredAt, :solved, :gameId, :shot, :dueAt)`,
      )
      .run({ gameId: null, shot: null, dueAt: null, ...answer, solved: Number(answer.solved) });
    return changes > 0;
  }

  has({ topic, answeredAt }: DrillAnswer): boolean {
    const held = this.database.prepare(
      'SELECT 1 FROM drill_answers WHERE topic = ? AND answered_at = ?',
    );
    return held.get(topic, answeredAt) !== undefined;
  }

  /** Oldest first. Any dated after `now` was given while the clock was fast, and is left out. */
  attemptsAt({ gameId, shot }: Mistake, now: number): Attempt[] {
    return this.database
      .prepare<[string, number, number], { answeredAt: number; solved: number }>(
        `SELECT answered_at AS answeredAt, solved FROM drill_answers
         WHERE game_id = ? AND shot = ? AND answered_at <= ? ORDER BY answered_at`,
      )
      .all(gameId, shot, now)
      .map(({ answeredAt, solved }) => ({ answeredAt, solved: solved === 1 }));
  }

  /** Whether each of a topic's latest answers was right, oldest first. */
  recentOn(topic: Topic, now: number): boolean[] {
    const latest = this.database.prepare<[Topic, number, number], number>(
      `SELECT solved FROM drill_answers WHERE topic = ? AND answered_at <= ?
       ORDER BY answered_at DESC LIMIT ?`,
    );
    return latest.pluck().all(topic, now, RECENT_ANSWERS).map(Boolean).reverse();
  }

  /** When a topic was last practised, or 0. */
  lastAnsweredAt(topic: Topic, now: number): number {
    const latest = this.database.prepare<[Topic, number], number | null>(
      'SELECT max(answered_at) FROM drill_answers WHERE topic = ? AND answered_at <= ?',
    );
    return latest.pluck().get(topic, now) ?? 0;
  }
}
