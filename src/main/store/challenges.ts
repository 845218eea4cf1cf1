import type { Database } from 'better-sqlite3';
import { knownFleet } from '../../core/game/game';
import { packLayout } from '../../core/game/habits';
import { setupSchema } from '../../core/game/schemas';
import { COMPUTER } from '../../core/game/sides';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import type { PortableGame } from './games';

/** A fleet is known whichever rules it returns under, so long as they give it the same cells. */
const fingerprint = ({ size, fleet }: Rules, layout: Layout): string =>
  [size, ...packLayout(layout).map((code, ship) => `${fleet[ship]?.length ?? 0}@${code}`)].join();

export class ChallengeStore {
  constructor(private readonly database: Database) {}

  /** Whether the player has faced this fleet in a challenge, or has been shown it. */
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

  /** For a game that is carried here from another file. */
  markChallengeKnown({ game: { setup }, someoneElses }: PortableGame): void {
    const fleet = knownFleet(setup, COMPUTER);
    if (fleet && setup.challenge && !someoneElses) this.markKnown(setup.rules, fleet);
  }

  /** The player is being shown this fleet, so a game under way against it is now assisted. */
  markSeen(rules: Rules, layout: Layout): void {
    const seen = fingerprint(rules, layout);
    this.database.transaction(() => {
      this.markKnown(rules, layout);
      this.#assist((...fleet) => fingerprint(...fleet) === seen);
    })();
  }

  /** For a connection on which a temporary `known_fleets` holds only the fleets being imported. */
  assistGamesAgainstKnownFleets(): void {
    this.#assist((...fleet) => this.isKnown(...fleet));
  }

  #assist(isSeen: (rules: Rules, layout: Layout) => boolean): void {
    const unassisted = this.database
      .prepare<[], string>(
        `SELECT setup FROM main.games WHERE NOT finished
           AND CASE WHEN json_valid(setup) THEN setup ->> '$.challenge.known' = 0 END`,
      )
      .pluck()
      .all();
    const assist = this.database.prepare(
      `UPDATE main.games SET setup = json_set(setup, '$.challenge.known', json('true')) WHERE id = ?`,
    );
    for (const text of unassisted) {
      const setup = setupSchema.safeParse(JSON.parse(text)).data;
      const fleet = setup && knownFleet(setup, COMPUTER);
      if (fleet && isSeen(setup.rules, fleet)) assist.run(setup.id);
    }
  }
}
