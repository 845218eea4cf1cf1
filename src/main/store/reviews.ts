import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import type { Assessment } from '../../core/analysis/grading';

/** Raise it when the odds or the grading change: reviews by any other method are then redone. */
export const REVIEW_METHOD = 1;

const assessmentsSchema: z.ZodType<Assessment[]> = z.array(
  z.object({
    chance: z.number(),
    rival: z.object({ cell: z.int(), chance: z.number() }).nullable(),
  }),
);

export class ReviewStore {
  constructor(private readonly database: Database) {}

  /** One assessment for each shot of the game, unless the review needs doing. */
  load(id: string): Assessment[] | undefined {
    const stored = this.database
      .prepare<[string, number], string>(
        'SELECT assessments FROM reviews WHERE game_id = ? AND method = ? AND json_valid(assessments)',
      )
      .pluck()
      .get(id, REVIEW_METHOD);
    return stored === undefined ? undefined : assessmentsSchema.safeParse(JSON.parse(stored)).data;
  }

  hasGame(id: string): boolean {
    return this.database.prepare('SELECT 1 FROM games WHERE id = ?').get(id) !== undefined;
  }

  /** Does nothing if the game has been deleted. */
  save(id: string, assessments: readonly Assessment[], accuracy: number | null): void {
    this.database.transaction(() => {
      this.database
        .prepare('REPLACE INTO reviews SELECT id, ?, ? FROM games WHERE id = ?')
        .run(REVIEW_METHOD, JSON.stringify(assessments), id);
      this.database.prepare('UPDATE results SET accuracy = ? WHERE game_id = ?').run(accuracy, id);
    })();
  }

  /** Which of the player's own latest `count` games need reviewing, latest first. */
  due(count: number): string[] {
    return this.database
      .prepare<[number, number], string>(
        `SELECT game_id FROM (
           SELECT game_id, play_order FROM results WHERE NOT someone_elses
           ORDER BY play_order DESC LIMIT ?)
         LEFT JOIN reviews USING (game_id) WHERE method IS NOT ? ORDER BY play_order DESC`,
      )
      .pluck()
      .all(count, REVIEW_METHOD);
  }
}
