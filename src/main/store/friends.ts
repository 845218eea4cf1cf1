import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import type { KnownFriend } from '../../contract/remote';
import { friendSchema } from '../../core/game/schemas';
import type { Friend } from '../../core/game/sides';
import { DEFAULT_NAMES } from '../../core/rules/names';
import { nameSchema } from '../../core/rules/schemas';
import { deleteForErasure } from './erasure-due';
import { readPrivate, writePrivate } from './private-settings';
import { FRIEND_KEY } from './remote-games';
import { UNVERIFIED } from './results';

/** Each friend has a private setting, named by this and their key. A repair knows only names that are one word. */
const PREFIX = 'friend_';

const entrySchema = z
  .object({
    name: nameSchema,
    /** The player chose the name, so the friend's own does not replace it. */
    renamed: z.literal(true),
    /** Without this, their finished games would list them again. */
    removed: z.literal(true),
  })
  .partial();
type Entry = z.infer<typeof entrySchema>;

const GAMES_WITH = `SELECT id FROM games WHERE exchange IS NOT NULL AND ${FRIEND_KEY} = :key`;

/** The people at other computers whom the player has met. Earlier releases knew them only by their games. */
export class FriendStore {
  constructor(private readonly database: Database) {}

  /** Latest first. */
  list(): KnownFriend[] {
    return this.database
      .prepare<[], Omit<KnownFriend, 'finished'> & { finished: number | null }>(
        `WITH played AS (
           SELECT ${FRIEND_KEY} AS key, setup ->> '$.players[1].name' AS played_as, id AS game,
             max(play_order) AS latest,
             finished OR (coalesce(exchange ->> '$.fault', exchange ->> '$.stopped') NOT NULL) AS finished
           FROM games
           WHERE exchange IS NOT NULL AND json_valid(setup) AND json_valid(exchange)
           GROUP BY key),
         entries AS (
           SELECT substr(name, ${PREFIX.length + 1}) AS key, value AS entry FROM settings
           WHERE name GLOB '${PREFIX}*' AND json_valid(value))
         SELECT key, coalesce(entry ->> '$.name', played_as) AS name, game, finished,
           total(won) AS wins, total(NOT won) AS losses, total(${UNVERIFIED}) AS unverified
         FROM (SELECT key FROM played UNION SELECT key FROM entries)
           LEFT JOIN played USING (key) LEFT JOIN entries USING (key)
           LEFT JOIN results ON friend_key = key AND NOT disputed AND NOT someone_elses
         WHERE entry ->> '$.removed' IS NULL
         GROUP BY key ORDER BY latest DESC`,
      )
      .all()
      .filter(({ name, key }) => friendSchema.safeParse({ name, key }).success)
      .map((friend) => ({ ...friend, finished: friend.finished !== 0 }));
  }

  /** Notes a friend by the name that they give, even one who was removed. Returns them as they are shown. */
  meet({ key, name: given }: Friend): Friend {
    const entry = readPrivate(this.database, PREFIX + key, entrySchema);
    if (entry?.renamed && entry.name) return { name: entry.name, key };
    // Two who have never typed a name would otherwise both be Player.
    const name = given === DEFAULT_NAMES.player ? DEFAULT_NAMES.friend : given;
    if (entry?.name !== name) this.#write(key, { name });
    return { name, key };
  }

  /** Every game with them takes the name too, so that statistics and exports have it. */
  rename(friend: Friend): void {
    const { database } = this;
    const ownResults = 'friend_key = :key AND NOT someone_elses';
    database.transaction(() => {
      this.#write(friend.key, { name: friend.name, renamed: true });
      database
        .prepare(
          `UPDATE games SET setup = json_replace(setup, '$.players[1].name', :name),
             exchange = iif(json_valid(exchange), json_replace(exchange, '$.friend.name', :name), exchange)
           WHERE id IN (${GAMES_WITH} UNION SELECT game_id FROM results WHERE ${ownResults})
             AND json_valid(setup)`,
        )
        .run(friend);
      database.prepare(`UPDATE results SET friend = :name WHERE ${ownResults}`).run(friend);
    })();
  }

  /**
   * Finished games stay, but leave Resume. Returns the ids of the others, which are deleted. The
   * backup schedule does their erasure.
   */
  remove(key: string): string[] {
    const { database } = this;
    return deleteForErasure(database, 'file', () => {
      this.#write(key, { removed: true });
      database.prepare(`UPDATE games SET unsettled = 0 WHERE id IN (${GAMES_WITH})`).run({ key });
      return database
        .prepare<[object], string>(
          `DELETE FROM games WHERE NOT finished AND id IN (${GAMES_WITH}) RETURNING id`,
        )
        .pluck()
        .all({ key });
    });
  }

  #write(key: string, entry: Entry): void {
    writePrivate(this.database, PREFIX + key, entry);
  }
}
