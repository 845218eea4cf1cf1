import type { Database } from 'better-sqlite3';
import type { Challenge } from '../../core/challenges/code';
import { knownFleet } from '../../core/game/game';
import { packLayout } from '../../core/game/habits';
import { modeOf, MODES } from '../../core/game/mode';
import { setupSchema } from '../../core/game/schemas';
import { COMPUTER } from '../../core/game/sides';
import type { Layout } from '../../core/rules/placement';
import { sameRules, type Rules } from '../../core/rules/rules';
import type { PortableGame } from './portable-games';

/** A fleet is known whichever rules it returns under, so long as they give it the same cells. */
const fingerprint = ({ size, fleet }: Rules, layout: Layout): string =>
  [size, ...packLayout(layout).map((code, ship) => `${fleet[ship]?.length ?? 0}@${code}`)].join();

export class ChallengeStore {
  constructor(private readonly database: Database) {}

  /** The game or hunt under way on all of a challenge's terms, if there is one. */
  unfinishedGame(
    { rules, level, first, layout }: Challenge,
    daily: string | null,
  ): string | undefined {
    return this.database
      .prepare<[object], string>(
        `SELECT setup FROM games WHERE (NOT finished OR unsettled) AND CASE WHEN json_valid(setup) THEN
           setup ->> '$.challenge' IS NOT NULL AND setup ->> '$.challenge.daily' IS :daily
           AND setup -> '$.layouts[1]' = :layout AND setup ->> '$.players[1].level' = :level
           AND setup ->> '$.first' = :first END`,
      )
      .pluck()
      .all({ daily, level, first, layout: JSON.stringify(layout) })
      .map((text) => setupSchema.safeParse(JSON.parse(text)).data)
      .find((setup) => setup && sameRules(setup.rules, rules))?.id;
  }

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

  /** Marks the fleet of an imported or recovered challenge as known. */
  markChallengeKnown({ game: { setup }, someoneElses }: PortableGame): void {
    const fleet = knownFleet(setup, COMPUTER);
    if (fleet && MODES[modeOf(setup)].fixedFleet && !someoneElses)
      this.markKnown(setup.rules, fleet);
  }

  /** The player is being shown this fleet, so a game or hunt under way against it is now assisted. */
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
      .prepare<[], { text: string; finished: number }>(
        `SELECT setup AS text, finished FROM main.games
         WHERE (NOT finished OR unsettled) AND CASE WHEN json_valid(setup) AND json_valid(moves)
           THEN setup ->> '$.challenge.known' = 0
             AND (NOT finished OR moves ->> '$[#-1].kind' != 'hint') END`,
      )
      .all();
    const assistGame = this.database.prepare(
      `UPDATE main.games SET setup = json_set(setup, '$.challenge.known', json('true')) WHERE id = ?`,
    );
    // It counts as a hint, so that the game before the hunt stays as it was played.
    const assistHunt = this.database.prepare(
      `UPDATE main.games SET moves = json_insert(moves, '$[#]', json('{"kind":"hint","by":0}'))
       WHERE id = ?`,
    );
    for (const { text, finished } of unassisted) {
      const setup = setupSchema.safeParse(JSON.parse(text)).data;
      const fleet = setup && knownFleet(setup, COMPUTER);
      if (fleet && isSeen(setup.rules, fleet)) (finished ? assistHunt : assistGame).run(setup.id);
    }
  }
}
