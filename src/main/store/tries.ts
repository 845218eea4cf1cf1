import type { Database } from 'better-sqlite3';
import type { Try } from '../../core/voyage/progress';

export interface StoredTry extends Try {
  readonly id: string;
  /** Until then it lacks the star for skill, which takes a review. */
  readonly judged: boolean;
}

interface Row {
  readonly id: string;
  readonly mission: string;
  readonly won: number;
  readonly mark: number;
  readonly skill: number | null;
}

/** The player's own tries at the Voyage's missions. */
export class TryStore {
  constructor(private readonly database: Database) {}

  /** Oldest first. */
  finished(): StoredTry[] {
    return this.database
      .prepare<[], Row>(
        `SELECT game_id AS id, mission, won, met_mark AS mark, showed_skill AS skill
         FROM results WHERE mission IS NOT NULL AND NOT someone_elses ORDER BY play_order`,
      )
      .all()
      .map(({ id, mission, won, mark, skill }) => ({
        id,
        mission,
        stars: [won === 1, mark === 1, skill === 1],
        judged: skill !== null,
      }));
  }

  /** The id of the latest game under way, by mission. */
  underWay(): Map<string, string> {
    return new Map(
      this.database
        .prepare<[], [string, string]>(
          `SELECT CASE WHEN json_valid(setup) THEN setup ->> '$.mission.id' END AS mission, id
           FROM games WHERE (NOT finished OR unsettled) AND mission IS NOT NULL ORDER BY play_order`,
        )
        .raw()
        .all(),
    );
  }

  saveSkill(id: string, shown: boolean): void {
    this.database
      .prepare('UPDATE results SET showed_skill = ? WHERE game_id = ?')
      .run(Number(shown), id);
  }
}
