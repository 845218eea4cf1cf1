import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import type { Judgement } from '../../core/coach/lesson';
import { attackOddsSchema, attackReasonSchema } from '../../core/coach/reasons/attack-schema';
import { reasonSchema } from '../../core/coach/reasons/schema';

/** Raise it when the odds, the grading or the reasons change: reviews by any other method are then redone. */
export const REVIEW_METHOD = 3;

const shotSchema = z.object({
  chance: z.number(),
  rival: z.object({ cell: z.int(), chance: z.number() }).nullable(),
  margin: z.number().optional(),
  reason: reasonSchema.optional(),
});

const armedSchema = z.object({
  chosen: attackOddsSchema,
  better: attackOddsSchema.nullable(),
  aim: z.number().nullable(),
  purchase: z.number().nullable(),
  loss: z.number(),
  reason: z.union([reasonSchema, attackReasonSchema]).optional(),
});

const assessmentsSchema: z.ZodType<Judgement[]> = z.array(z.union([shotSchema, armedSchema]));

/** Returns undefined unless it is a valid value of `reviews.assessments`. */
export function parseAssessments(stored: unknown): Judgement[] | undefined {
  try {
    return assessmentsSchema.parse(JSON.parse(String(stored)));
  } catch {
    return undefined;
  }
}

export class ReviewStore {
  constructor(private readonly database: Database) {}

  /** One assessment for each step of the game, with its reason if it is bad, unless the review needs doing. */
  load(id: string): Judgement[] | undefined {
    const text = this.database
      .prepare<[string, number], string>(
        'SELECT assessments FROM reviews WHERE game_id = ? AND method = ?',
      )
      .pluck()
      .get(id, REVIEW_METHOD);
    return parseAssessments(text);
  }

  hasGame(id: string): boolean {
    return this.database.prepare('SELECT 1 FROM games WHERE id = ?').get(id) !== undefined;
  }

  /** Does nothing if the game has been deleted. */
  save(
    id: string,
    assessments: readonly Judgement[],
    accuracy: number | null,
    method = REVIEW_METHOD,
  ): void {
    this.database.transaction(() => {
      this.database
        .prepare('REPLACE INTO reviews SELECT id, ?, ? FROM games WHERE id = ?')
        .run(method, JSON.stringify(assessments), id);
      this.database.prepare('UPDATE results SET accuracy = ? WHERE game_id = ?').run(accuracy, id);
    })();
  }

  /**
   * Which of the player's own latest `count` games need reviewing, latest first. Then up to as many
   * others whose review, and so whose accuracy, is by another method.
   */
  due(count: number): string[] {
    const latest = this.database
      .prepare<[number, number], string>(
        `SELECT game_id FROM (
           SELECT game_id, play_order FROM results WHERE NOT someone_elses
           ORDER BY play_order DESC LIMIT ?)
         LEFT JOIN reviews USING (game_id) WHERE method IS NOT ? ORDER BY play_order DESC`,
      )
      .pluck()
      .all(count, REVIEW_METHOD);
    // Saving a review makes it the last row, so outdated ones come first and no more need be read.
    const outdated = this.database
      .prepare<[number, number], string>(
        `SELECT game_id FROM (SELECT game_id, method FROM reviews ORDER BY rowid LIMIT ?)
         WHERE method <> ?`,
      )
      .pluck()
      .all(count, REVIEW_METHOD);
    return [...new Set([...latest, ...outdated])];
  }
}
