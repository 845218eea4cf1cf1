import type { Database } from 'better-sqlite3';
import { packLayout } from '../engine/habits';
import type { Layout } from '../engine/placement';
import type { Rules } from '../engine/rules';

/** A fleet is known whichever rules it returns under, so long as they give it the same cells. */
const fingerprint = ({ size, fleet }: Rules, layout: Layout): string =>
  [size, ...packLayout(layout).map((code, ship) => `${fleet[ship]?.length ?? 0}@${code}`)].join();

export class ChallengeStore {
  constructor(private readonly database: Database) {}

  /** Whether the player has faced this fleet in a challenge, or made a code of it. */
  isKnown(rules: Rules, layout: Layout): boolean {
    const found = this.database
      .prepare('SELECT 1 FROM known_fleets WHERE fingerprint = ?')
      .get(fingerprint(rules, layout));
    return found !== undefined;
  }

  markKnown(rules: Rules, layout: Layout): void {
    this.database
      .prepare('INSERT OR IGNORE INTO known_fleets VALUES (?)')
      .run(fingerprint(rules, layout));
  }

  /** For each date whose daily challenge was played to the end, the first such game. */
  dailiesPlayed(): Map<string, string> {
    return new Map(
      this.database
        .prepare<[], [string, string]>(
          'SELECT daily, game_id FROM results WHERE daily IS NOT NULL ORDER BY daily DESC, play_order DESC',
        )
        .raw()
        .all(),
    );
  }
}
